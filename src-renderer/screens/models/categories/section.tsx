import { Shapes } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { EmptyState } from '../../../components/feedback.tsx';
import { OnceTrained } from '../../../components/once-trained.tsx';
import { CategoryView } from './category.tsx';
import { CategoryList, useCategorySearch } from './list.tsx';
import { keyOf } from './pair-row.tsx';
import { Rulings } from './rulings.tsx';
import './categories.css';

export default function CategoriesSection(): ReactElement {
  return (
    <OnceTrained>
      <Categories />
    </OnceTrained>
  );
}

/** Shows the category that was picked while the search finds it, or else the first that it finds. */
function Categories(): ReactElement {
  const search = useCategorySearch();
  const [picked, setPicked] = useState<number>();
  const shown = search.found?.find(({ id }) => id === picked) ?? search.found?.[0];
  return (
    <div className="section-split">
      <div className="section-side stack">
        <CategoryList search={search} selected={shown?.id} onSelect={setPicked} />
      </div>
      <div className="section-main stack">
        {/* Training may give the id to another category, and then a half-made ruling must not go to that. */}
        {shown && (
          <CategoryView
            key={`${shown.id} ${keyOf(shown.leaders[0])}`}
            id={shown.id}
            onRule={() => setPicked(shown.id)}
          />
        )}
        {search.found?.length === 0 && (
          <EmptyState icon={Shapes} title="No category to show">
            <p>
              A category gathers words and phrases that stand in the same place in your examples, so that one example
              can serve for all of them. It takes two examples that differ in just one part.
            </p>
          </EmptyState>
        )}
        <Rulings />
      </div>
    </div>
  );
}
