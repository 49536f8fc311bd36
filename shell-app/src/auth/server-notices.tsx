import { Notice } from '@holdfast/ui';
import { Link } from '@holdfast/ui/router';
import { useServer } from '../server-info.ts';

const at = (time: string) => new Date(time).toLocaleString('en-US', { dateStyle: 'medium', timeStyle: 'short' });

/** Notices of why a master password that used to work may now fail. */
export function ServerNotices() {
  const { secretResetAt, restoredTo } = useServer().data ?? {};
  return (
    <>
      {secretResetAt && (
        <Notice title="This server was reset">
          <p>
            Master passwords set before {at(secretResetAt)} may no longer work. Your vault is intact:{' '}
            <Link to="/forgot-password">set a password with your recovery kit</Link>.
          </p>
        </Notice>
      )}
      {restoredTo && (
        <Notice title="This server was restored from a backup">
          <p>
            It went back to {at(restoredTo)}. If you have not signed in since the restore, use the master password and
            second factor that you had then. Your devices put back newer edits when you sign in on them. Scheduled
            backups and scans must be set up again.
          </p>
        </Notice>
      )}
    </>
  );
}
