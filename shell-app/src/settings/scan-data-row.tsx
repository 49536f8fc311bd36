import { forgetRouteAt, HoldfastError, registryRoutes, type ScanData } from '@holdfast/contracts';
import { errorMessage, useAction, usePlatform, useRefreshScans } from '@holdfast/platform';
import { Notice, Row } from '@holdfast/ui';
import { ConfirmDialog } from '@holdfast/ui/overlays';
import { useQuery } from '@tanstack/react-query';
import { useAtomValue } from 'jotai';
import { ScanSearch } from 'lucide-react';
import { DialogButton } from '../account/dialog-button.tsx';
import { registryAtom } from '../remotes/registry.ts';
import { entriesOf } from '../remotes/slots.ts';
import { QueryResult } from './query-result.tsx';

interface Listing {
  kinds: ScanData[];
  leftOut: string[];
}

/** The page's own registry lacks disabled remotes, and may be old or missing. It adds what a staged release lists. */
function useScanData() {
  const { api } = usePlatform();
  const own = entriesOf(useAtomValue(registryAtom).remotes, 'scanData');
  return useQuery({
    queryKey: ['scan-data'],
    queryFn: () => api(registryRoutes.listScanData, {}),
    select: ({ kinds, leftOut }): Listing => ({
      kinds: [...new Map([...kinds, ...own].map(({ path, label }) => [path, { path, label }])).values()],
      leftOut,
    }),
    gcTime: 0,
  });
}

const describeLeftOut = (names: string[]) =>
  `Any data of ${names.join(', ')} stays, since that is turned off on this server. Ask whoever runs it.`;

function ForgetDialog({ onClose }: { onClose: () => void }) {
  const listing = useScanData();
  const { data } = listing;
  const { api, toast } = usePlatform();
  const refresh = useRefreshScans();
  const { run, isBusy, failure } = useAction();

  async function forget({ kinds, leftOut }: Listing) {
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
    if (leftOut.length === 0) toast({ title: 'Scan data deleted' });
    else toast({ title: 'Some scan data deleted', description: describeLeftOut(leftOut) });
    onClose();
    await refresh();
  }

  return (
    <ConfirmDialog
      title="Delete your scan data?"
      confirmLabel="Delete"
      danger
      busy={isBusy || !data}
      onConfirm={() => void (data && run(() => forget(data)))}
      onClose={onClose}
    >
      <QueryResult query={listing}>
        {({ kinds, leftOut }) => (
          <>
            <p>All of these are removed, with their findings and alerts. Your vault and backups are not affected.</p>
            <ul>
              {kinds.map(({ path, label }) => (
                <li key={path}>{label}</li>
              ))}
            </ul>
            {leftOut.length > 0 && <Notice tone="warning">{describeLeftOut(leftOut)}</Notice>}
          </>
        )}
      </QueryResult>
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
  return (
    <Row
      icon={<ScanSearch size={18} />}
      title="Scan data"
      actions={<DialogButton dialog={(close) => <ForgetDialog onClose={close} />}>Delete scan data</DialogButton>}
    >
      <p className="hf-muted">What you have had scanned or set up for your protection, and what was found.</p>
    </Row>
  );
}
