import type { ReactNode } from 'react';
import type { Term } from '../../src-shared/memory.ts';
import './term-details.css';

/** What a term's glossary says of it besides its note, and the reference that it comes from. */
export function TermDetails({ term: { details = [], reference } }: { term: Term }): ReactNode {
  const all = reference === undefined ? details : [...details, ['From', reference]];
  return (
    all.length > 0 && (
      <dl className="term-details">
        {all.map(([name, value]) => (
          <div key={`${name} ${value}`}>
            <dt>
              <bdi>{name}</bdi>:
            </dt>{' '}
            <dd dir="auto">{value}</dd>
          </div>
        ))}
      </dl>
    )
  );
}
