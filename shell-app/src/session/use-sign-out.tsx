import { lazy, Suspense, useState } from 'react';
import { countUnsent, signOut } from './sign-out.ts';

const UnsentWarning = lazy(() => import('./unsent-warning.tsx'));

/** Signs out at once, or after a warning if saves are still waiting. Render `warning` beside the control. */
export function useSignOut() {
  const [unsent, setUnsent] = useState(0);

  async function start() {
    const count = await countUnsent().catch(() => 0);
    if (count > 0) setUnsent(count);
    else await signOut();
  }

  const warning = unsent > 0 && (
    <Suspense>
      <UnsentWarning
        count={unsent}
        onConfirm={() => void signOut()}
        onClose={() => {
          setUnsent(0);
        }}
      />
    </Suspense>
  );
  return { start: () => void start(), warning };
}
