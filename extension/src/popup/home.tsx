import { Notice } from '@holdfast/ui';
import { Screens } from './screens.tsx';
import './shared/shared.css';
import { ToastProvider } from './shared/toasts.tsx';
import { useClearingOfSelections } from './shared/use-copy.ts';
import { useCall } from './use-call.ts';

/** The unlocked vault. It waits until it knows which screen comes first, so that nothing jumps. */
export function Home({ tabId }: { tabId: number }) {
  const session = useCall('session.state', undefined);
  const site = useCall('fill.logins', { tabId }, 'vault');
  const features = useCall('plan.features', undefined, 'session');
  const drafts = useCall('drafts.list', undefined);
  useClearingOfSelections();

  const error = session.error ?? features.error ?? drafts.error;
  if (error)
    return (
      <main className="hf-padded">
        <Notice tone="danger">{error.message}</Notice>
      </main>
    );
  if (!session.data?.server || !features.data || !drafts.data) return null;
  return (
    <ToastProvider>
      <Screens
        tabId={tabId}
        server={session.data.server}
        username={session.data.username}
        // A tab that cannot be looked at is like one with no web page: the popup still copies.
        site={site.error ? { logins: [] } : site.data}
        features={features.data}
        firstDrafts={drafts.data}
      />
    </ToastProvider>
  );
}
