import { forgetRouteAt, HoldfastError } from '@holdfast/contracts';
import { errorMessage, useAction, usePlatform, useRefreshScans } from '@holdfast/platform';
import { Notice, Row } from '@holdfast/ui';
import { ConfirmDialog } from '@holdfast/ui/overlays';
import { useAtomValue } from 'jotai';
import { ScanSearch } from 'lucide-react';
import { DialogButton } from '../account/dialog-button.tsx';
import { registryAtom } from '../remotes/registry.ts';
import { entriesOf, type SlotEntry } from '../remotes/slots.ts';

function ForgetDialog({ kinds, onClose }: { kinds: SlotEntry<'scanData'>[]; onClose: () => void }) {
  const { api, toast } = usePlatform();
  const refresh = useRefreshScans();
  const { run, isBusy, failure } = useAction();

  async function forget() {
    const failures: { label: string; error: unknown }[] = [];
    await Promise.all(
      kinds.map(({ path, label }) =>
        api(forgetRouteAt(path), {}).catch((error: unknown) => failures.push({ label, error })),
      ),
    );
    if (failures[0]) {
      void refresh();
      const [reason, left] = [errorMessage(failures[0].error, 'Please try again.'), failures.map(({ label }) => label)];
      throw new HoldfastError('unavailable', `Not confirmed as deleted: ${left.join('; ')}. ${reason}`);
    }
    toast({ title: 'Scan data deleted' });
    onClose();
    await refresh();
  }

  return (
    <ConfirmDialog
      title="Delete your scan data?"
      confirmLabel="Delete"
      danger
      busy={isBusy}
      onConfirm={() => void run(forget)}
      onClose={onClose}
    >
      <p>All of these are removed, with their findings and alerts. Your vault and backups are not affected.</p>
      <ul>
        {kinds.map(({ remote, path, label }) => (
          <li key={remote.name + path}>{label}</li>
        ))}
      </ul>
      {failure && (
        <Notice tone="danger" title="Some of it may be left">
          {failure}
        </Notice>
      )}
    </ConfirmDialog>
  );
}

/** Here and not on the scans' own pages, which a lapsed plan closes. */
export function ScanDataRow() {
  const kinds = entriesOf(useAtomValue(registryAtom).remotes, 'scanData');
  if (kinds.length === 0) return null;
  return (
    <Row
      icon={<ScanSearch size={18} />}
      title="Scan data"
      actions={
        <DialogButton dialog={(close) => <ForgetDialog kinds={kinds} onClose={close} />}>Delete scan data</DialogButton>
      }
    >
      <p className="hf-muted">What you have had scanned or set up for your protection, and what was found.</p>
    </Row>
  );
}
