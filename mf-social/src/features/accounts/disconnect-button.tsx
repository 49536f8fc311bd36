import { type SocialAccount, socialRoutes } from '@holdfast/contracts';
import { useScanAction } from '@holdfast/platform';
import { Button } from '@holdfast/ui';
import { ConfirmDialog } from '@holdfast/ui/overlays';
import { useState } from 'react';
import { nameOf } from '../../shared/format.ts';

/** It asks first only where something would be lost that a scan cannot bring back. */
export function DisconnectButton({ account, disabled }: { account: SocialAccount; disabled: boolean }) {
  const [isAsking, setAsking] = useState(false);
  const hasOwnWork = account.archive !== null || account.checklist.some(({ tickedAt }) => tickedAt);
  const { run: disconnect, isBusy } = useScanAction(
    'Disconnection Failed',
    async (api) => {
      await api(socialRoutes.disconnectSocialAccount, { params: { id: account.id } });
      return { title: 'Account Disconnected', description: `${nameOf(account)} is no longer scanned.` };
    },
    'Failed to disconnect the account',
  );
  return (
    <>
      <Button
        type="text"
        disabled={disabled || isBusy}
        onClick={() => {
          if (hasOwnWork) setAsking(true);
          else disconnect();
        }}
      >
        Disconnect
      </Button>
      {isAsking && (
        <ConfirmDialog
          title={`Disconnect ${nameOf(account)}?`}
          confirmLabel="Disconnect"
          danger
          busy={isBusy}
          onConfirm={() => {
            disconnect();
          }}
          onClose={() => {
            setAsking(false);
          }}
        >
          <p>Its issues, checklist and deep scan results will be deleted. Its login stays in your vault.</p>
        </ConfirmDialog>
      )}
    </>
  );
}
