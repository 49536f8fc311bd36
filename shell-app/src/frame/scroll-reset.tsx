import { useLayoutEffect } from 'react';
import { useSection } from './use-section.ts';

/** Opens each section at its top. Drawn before the page, so that the page can still scroll to a link's subject. */
export function ScrollReset() {
  const section = useSection();
  useLayoutEffect(() => {
    scrollTo(0, 0);
  }, [section]);
  return null;
}
