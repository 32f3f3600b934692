import type { ReactElement } from 'react';
import { useMemory } from '../../../api/memory.ts';

export default function CollectionsSection(): ReactElement {
  return (
    <ul className="section-main stack" aria-label="Collections">
      {useMemory().collections.map(({ id, name }) => (
        <li key={id}>{name}</li>
      ))}
    </ul>
  );
}
