import { type RefCallback, useCallback, useState } from 'react';

/** Whether the element given the ref has been scrolled into view yet. */
export function useSeen(): [seen: boolean, ref: RefCallback<Element>] {
  const [seen, setSeen] = useState(false);
  const ref = useCallback((element: Element | null) => {
    const observer = new IntersectionObserver((entries) => {
      if (entries.some((entry) => entry.isIntersecting)) setSeen(true);
    });
    if (element) observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return [seen, ref];
}
