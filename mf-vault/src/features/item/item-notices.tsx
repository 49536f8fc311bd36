import { passwordRoutes } from '@holdfast/contracts';
import { useAction, usePlatform } from '@holdfast/platform';
import { Button, Notice } from '@holdfast/ui';
import type { ItemDetails } from '@holdfast/vault-core/items';
import { formatTime, hasPassed } from '../../shared/format.ts';
import { SAVE } from '../../shared/edit-options.ts';
import { PasswordNotice } from '../health/password-notice.tsx';
import { ConflictNotice } from '../history/conflict-notice.tsx';

function RemoveTemporary({ id }: { id: string }) {
  const { api, vault } = usePlatform();
  const { run } = useAction(SAVE);
  async function remove() {
    await api(passwordRoutes.endTemporaryPassword, { params: { id } });
    await vault.update(id, { temporary: undefined });
  }
  return <Button onClick={() => void run(remove)}>Remove</Button>;
}

/** What the user should know about an item, each with its next step. */
export function ItemNotices({ details: { summary } }: { details: ItemDetails }) {
  const { id, temporaryUntil } = summary;
  return (
    <>
      {summary.damage && (
        <Notice tone="warning">
          The server’s copy of this item does not open. This is the last good copy that this device had.
        </Notice>
      )}
      <PasswordNotice id={id} />
      {temporaryUntil && (
        <Notice action={<RemoveTemporary id={id} />}>
          Its temporary password {hasPassed(temporaryUntil) ? 'expired' : 'expires'} on {formatTime(temporaryUntil)},
          and is kept in History.
        </Notice>
      )}
      {summary.hasConflict && <ConflictNotice item={summary} />}
    </>
  );
}
