import { passwordRoutes } from '@holdfast/contracts';
import { useAction, usePlatform, useVaultQuery } from '@holdfast/platform';
import { Button, Notice } from '@holdfast/ui';
import { entriesIn, fieldOf, type ItemDetails, type ItemEdit } from '@holdfast/vault-core/items';
import { describeExposure, formatTime, hasPassed } from '../../shared/format.ts';
import { SAVE } from '../../shared/edit-options.ts';
import { Address, EntryList } from './entry-list.tsx';

function UpdateButton({ id, edit, children }: { id: string; edit: ItemEdit; children: string }) {
  const { vault } = usePlatform();
  const { run } = useAction(SAVE);
  return <Button onClick={() => void run(() => vault.update(id, edit))}>{children}</Button>;
}

function RemoveTemporary({ id }: { id: string }) {
  const { api, vault } = usePlatform();
  const { run } = useAction(SAVE);
  async function remove() {
    await api(passwordRoutes.endTemporaryPassword, { params: { id } });
    await vault.update(id, { temporary: undefined });
  }
  return <Button onClick={() => void run(remove)}>Remove</Button>;
}

/** Shows the values that lost when two devices changed the same field. */
function Conflict({ details: { summary, conflicts } }: { details: ItemDetails }) {
  const { data: history = [] } = useVaultQuery(['history', summary.id], (vault) => vault.history(summary.id));
  const others = conflicts.flatMap(({ id, fields }) => {
    const item = history.find(({ version }) => version === id)?.item;
    const entries = item ? entriesIn(item).filter((entry) => fields.includes(fieldOf(entry))) : [];
    return entries.map((entry) => ({ ...entry, key: `${entry.key}.${id}`, label: `Other ${entry.label}` }));
  });
  return (
    <>
      <Notice
        title="Changed on two devices at once"
        action={
          <UpdateButton id={summary.id} edit={{ conflicts: [] }}>
            Dismiss
          </UpdateButton>
        }
      >
        One value was kept in the item. The other is in its history.
      </Notice>
      <EntryList entries={others} />
    </>
  );
}

/** What the user should know about an item, each with its next step. */
export function ItemNotices({ details }: { details: ItemDetails }) {
  const { summary, exposed, awaitingSiteChange, conflicts } = details;
  const { id, siteUrl, temporaryUntil } = summary;
  return (
    <>
      {summary.damage && (
        <Notice tone="warning">
          The server’s copy of this item does not open. This is the last good copy that this device had.
        </Notice>
      )}
      {exposed && <Notice tone="danger">{describeExposure(exposed)} Change it on the site, then here.</Notice>}
      {awaitingSiteChange && (
        <Notice
          title="The site still expects the old password"
          action={
            <UpdateButton id={id} edit={{ awaitingSiteChange: false }}>
              I have changed it
            </UpdateButton>
          }
        >
          <p>
            Sign in with the old one, which is in History, and change it on{' '}
            <Address url={siteUrl ?? ''}>the site</Address>.
          </p>
        </Notice>
      )}
      {temporaryUntil && (
        <Notice action={<RemoveTemporary id={id} />}>
          Its temporary password {hasPassed(temporaryUntil) ? 'expired' : 'expires'} on {formatTime(temporaryUntil)},
          and is kept in History.
        </Notice>
      )}
      {conflicts.length > 0 && <Conflict details={details} />}
    </>
  );
}
