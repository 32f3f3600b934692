import type { ReactElement } from 'react';
import { Explanation } from '../suggestions/explanation.tsx';
import '../../../components/inspector.css';

export function LowerPane(): ReactElement {
  return (
    <section className="inspector" aria-label="Reference">
      <div className="inspector-body">
        <Explanation />
      </div>
    </section>
  );
}
