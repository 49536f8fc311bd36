import { LIMITS } from '@holdfast/contracts';
import { usePlatform, useWatched } from '@holdfast/platform';
import { Badge, Notice, Panel, Row, Rows } from '@holdfast/ui';
import { LinkButton } from '@holdfast/ui/router';
import { Download, KeyRound, LifeBuoy, ShieldAlert, Trash2 } from 'lucide-react';
import { ChangePasswordDialog } from '../account/change-password-dialog.tsx';
import { closeAccount } from '../account/close-account.ts';
import { DialogButton } from '../account/dialog-button.tsx';
import { BiometricsRow } from '../biometrics/settings-row.tsx';
import { ExportButton } from '../export/export-button.tsx';
import { ProofDialog } from '../account/proof.tsx';
import { OfflineRow } from './offline-row.tsx';
import { ScanDataRow } from './scan-data-row.tsx';

const KIT_STATES = {
  saved: <Badge tone="good">Saved</Badge>,
  unsaved: <Badge tone="warning">Not saved</Badge>,
  replacing: <Badge tone="warning">New key not saved</Badge>,
};

function DeleteDialog({ onClose }: { onClose: () => void }) {
  const { api, syncStatus } = usePlatform();
  const { unsent } = useWatched(syncStatus);
  return (
    <ProofDialog
      title="Delete your account?"
      confirmLabel="Delete account"
      danger
      onClose={onClose}
      onProved={(password) => closeAccount(api, password)}
    >
      <p>
        It closes at once, and your other devices are signed out. For {LIMITS.erasureDays} days you can sign in to undo
        that, or to export your vault. Then it is erased for good, with any plan that you have paid for.
      </p>
      {unsent > 0 && (
        <Notice tone="warning">
          Some changes have not reached the server. Only an export from this browser will have them.
        </Notice>
      )}
    </ProofDialog>
  );
}

export function GettingInPanel() {
  const { user } = usePlatform();
  return (
    <Panel title="Getting in">
      <Rows>
        <Row
          icon={<KeyRound size={18} />}
          title="Master password"
          actions={
            <DialogButton dialog={(close) => <ChangePasswordDialog onClose={close} />}>Change password</DialogButton>
          }
        >
          <p className="hf-muted">It opens your vault, and never leaves this browser.</p>
        </Row>
        <BiometricsRow />
        <Row
          icon={<LifeBuoy size={18} />}
          title="Recovery kit"
          badges={KIT_STATES[user.recoveryKit]}
          actions={<LinkButton to="/recovery-kit">Open recovery kit</LinkButton>}
        >
          <p className="hf-muted">It resets a forgotten master password. Nobody else can recover your vault.</p>
        </Row>
        <Row
          icon={<ShieldAlert size={18} />}
          title="If someone else got in"
          badges={user.securing && <Badge tone="warning">Unfinished</Badge>}
          actions={<LinkButton to="/secure-account">Secure my account</LinkButton>}
        >
          <p className="hf-muted">A new password, kit and keys lock out whoever had the old ones.</p>
        </Row>
        <OfflineRow />
      </Rows>
    </Panel>
  );
}

export function YourDataPanel() {
  return (
    <Panel title="Your data">
      <Rows>
        <Row icon={<Download size={18} />} title="Export your vault" actions={<ExportButton />}>
          <p className="hf-muted">Every item and its history, on any plan.</p>
        </Row>
        <ScanDataRow />
        <Row
          icon={<Trash2 size={18} />}
          title="Delete your account"
          actions={
            <DialogButton danger dialog={(close) => <DeleteDialog onClose={close} />}>
              Delete account
            </DialogButton>
          }
        >
          <p className="hf-muted">You can undo this for {LIMITS.erasureDays} days.</p>
        </Row>
      </Rows>
    </Panel>
  );
}
