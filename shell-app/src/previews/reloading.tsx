import { Loading } from '@holdfast/ui';
import { useEffect } from 'react';
import { withSessionLock } from '../session/tab.ts';

/** Loads the page again, once a sign-in has stored what lets the session resume. */
export function Reloading() {
  useEffect(() => {
    void withSessionLock(() => Promise.resolve()).then(() => {
      location.reload();
    });
  }, []);
  return <Loading label="Opening Holdfast…" />;
}
