import { usePlatform } from '@holdfast/platform';
import { Button, Notice } from '@holdfast/ui';
import { useAtomValue } from 'jotai';
import { aheadUserAtom } from '../secure/state.ts';
import { isServerAwayAtom } from '../session/server-reachability.ts';
import { lock } from '../session/session.ts';
import { sessionAtom } from '../session/state.ts';
import { MissingOfflineKeyNotice } from './missing-key-notice.tsx';
import { lostAccountsAtom } from './device-status.ts';

/** Above every page of a vault that was opened without the server, or that could not be. */
export function OfflineNotice() {
  const [session, isAway] = [useAtomValue(sessionAtom), useAtomValue(isServerAwayAtom)];
  const [lost, { openExport }] = [useAtomValue(lostAccountsAtom), usePlatform()];
  const aheadUser = useAtomValue(aheadUserAtom);
  if (session.phase !== 'unlocked') return null;
  if (!session.isOffline) return <MissingOfflineKeyNotice userId={session.user.id} />;
  if (lost.includes(session.user.id)) {
    return (
      <Notice
        tone="danger"
        title="This server does not have your account"
        action={<Button onClick={openExport}>Export now</Button>}
      >
        It may have lost its data. What you see is this device’s copy, and it may be the only one. Export it, and tell
        whoever runs the server.
      </Notice>
    );
  }
  if (aheadUser === session.user.id) {
    return (
      <Notice
        tone="danger"
        title="The server does not know this password"
        action={<Button onClick={() => void lock()}>Sign in</Button>}
      >
        It was restored to an earlier time, and this is your device’s copy. Sign in with the master password or the
        recovery kit that you had then, and this device puts your newer keys and edits back.
      </Notice>
    );
  }
  return isAway ? (
    <Notice title="You are offline">
      This is your vault as this device last had it. Changes are kept here, and sent later.
    </Notice>
  ) : (
    <Notice tone="warning" title="Sign in to sync" action={<Button onClick={() => void lock()}>Sign in</Button>}>
      You opened this device’s copy of your vault without the server. Changes are kept here until you sign in.
    </Notice>
  );
}
