import { useAction, usePlatform, useWatched } from '@holdfast/platform';
import { Button, Notice } from '@holdfast/ui';
import { Checkbox } from '@holdfast/ui/controls';
import { ConfirmDialog } from '@holdfast/ui/overlays';
import type { Finding } from '@holdfast/vault-core';
import { checkFailure, isRepairable } from '@holdfast/vault-core/app';
import { useState } from 'react';
import { unlockedSession } from '../session/state.ts';
import { describeFinding } from './describe.ts';
import { FullServerNotice, FullVaultNotice } from './vault-usage.tsx';

function Findings({ findings }: { findings: Finding[] }) {
  return (
    <ul>
      {findings.map(describeFinding).map((sentence) => (
        <li key={sentence}>{sentence}</li>
      ))}
    </ul>
  );
}

function RepairDialog({ hasRefused, onClose }: { hasRefused: boolean; onClose: () => void }) {
  const { toast } = usePlatform();
  const { run, isBusy } = useAction({ errorToast: { title: 'Repair Failed' } });
  const [isTrusting, setTrusting] = useState(false);

  async function repair() {
    const result = await unlockedSession()?.worker.sync(isTrusting ? 'trusting-repair' : 'repair');
    if (!result) return;
    if (checkFailure(result) || isRepairable(result.problems)) {
      const description = result.error?.message ?? 'The server’s copy still fails its checks.';
      toast({ title: 'Repair Failed', description, destructive: true });
    } else {
      toast({ title: 'Vault repaired', description: result.error?.message ?? 'Your changes are syncing again.' });
    }
    onClose();
  }

  return (
    <ConfirmDialog
      title="Repair the vault?"
      confirmLabel={isBusy ? 'Repairing...' : 'Repair'}
      busy={isBusy}
      onConfirm={() => void run(repair)}
      onClose={onClose}
    >
      <p>
        Holdfast will keep everything on the server that opens, and put back everything that this device has. What is
        damaged is set aside, not deleted.
      </p>
      <p>This device cannot put back what it never had. Your other devices will, the next time that they sync.</p>
      {hasRefused && (
        <Checkbox
          checked={isTrusting}
          onChange={({ target }) => {
            setTrusting(target.checked);
          }}
        >
          Also keep the items that were saved with my old keys. I know that the server was restored, and that whoever
          had those keys could have written them.
        </Checkbox>
      )}
    </ConfirmDialog>
  );
}

/** What the checks of the server's copy have found, above every page. */
export function VaultReport() {
  const status = useWatched(usePlatform().syncStatus);
  const [isRepairing, setRepairing] = useState(false);
  const { problems, notices, blocked } = status;
  const needsRepair = isRepairable(problems);

  const repair = (
    <Button
      onClick={() => {
        setRepairing(true);
      }}
    >
      Repair…
    </Button>
  );
  const dismiss = <Button onClick={() => void unlockedSession()?.worker.dismissNotices()}>Dismiss</Button>;

  return (
    <>
      <FullVaultNotice />
      <FullServerNotice />
      {problems.length > 0 && (
        <Notice
          tone={needsRepair || blocked ? 'danger' : 'warning'}
          title={
            needsRepair || blocked
              ? 'The server’s copy of your vault failed a check'
              : 'Part of your vault cannot be shown'
          }
          action={needsRepair && repair}
        >
          <Findings findings={problems} />
          <p>
            You can still use everything that opens.
            {blocked && ' New changes stay on this device until this is put right.'}
          </p>
        </Notice>
      )}
      {notices.length > 0 && (
        <Notice tone="warning" title="The server’s copy of your vault was not as expected" action={dismiss}>
          <Findings findings={notices} />
          <p>Nothing that this device had was lost: it has been merged with the server’s copy.</p>
        </Notice>
      )}
      {isRepairing && (
        <RepairDialog
          hasRefused={problems.some(({ kind }) => kind === 'refused')}
          onClose={() => {
            setRepairing(false);
          }}
        />
      )}
    </>
  );
}
