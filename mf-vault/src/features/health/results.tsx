import { HEALTH_QUERY_KEY, type HealthFilter, usePlatform } from '@holdfast/platform';
import type { ItemSummary } from '@holdfast/vault-core/items';
import { type ReactNode, useState } from 'react';
import { WhenLoaded } from '../list/empty-states.tsx';
import { useWindow } from '../list/use-window.ts';
import { HealthList } from './health-list.tsx';
import { MergeDialog } from './merge-dialog.tsx';
import { ResolveDialog } from './resolve-dialog.tsx';

/** One tab's list, with the dialogs that its rows open. */
export function Results({ kind, search, empty }: { kind: HealthFilter; search: string; empty: ReactNode }) {
  const { health } = usePlatform();
  const { page, showFrom } = useWindow([HEALTH_QUERY_KEY, kind, search], 20, (offset, limit) =>
    health.list({ kind, search }, offset, limit),
  );
  const [resolving, setResolving] = useState<ItemSummary>();
  const [merging, setMerging] = useState<string[]>();

  return (
    <>
      <WhenLoaded page={page} empty={empty}>
        {(listed) => (
          <HealthList page={listed} list={kind} showFrom={showFrom} onResolve={setResolving} onMerge={setMerging} />
        )}
      </WhenLoaded>
      {resolving && (
        <ResolveDialog
          item={resolving}
          list={kind}
          onClose={() => {
            setResolving(undefined);
          }}
        />
      )}
      {merging && (
        <MergeDialog
          ids={merging}
          onClose={() => {
            setMerging(undefined);
          }}
        />
      )}
    </>
  );
}
