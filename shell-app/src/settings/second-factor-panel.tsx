import { type Factor, factorRoutes } from '@holdfast/contracts';
import { usePlatform } from '@holdfast/platform';
import { Badge, Button, Panel, Row, Rows } from '@holdfast/ui';
import { useQuery } from '@tanstack/react-query';
import { ListChecks, Smartphone, Usb } from 'lucide-react';
import { useState } from 'react';
import { AddAppDialog, AddKeyDialog } from '../account/add-factor-dialogs.tsx';
import { DialogButton } from '../account/dialog-button.tsx';
import { removeFactor } from '../account/factor-changes.ts';
import { NewCodesButton } from '../account/new-codes-button.tsx';
import { ProofDialog } from '../account/proof.tsx';
import { formatDay } from '../dates.ts';
import { ACCOUNT_QUERY_KEY, refreshAccount } from '../session/user.ts';
import { QueryResult } from './query-result.tsx';

function FactorRow({ factor: { id, kind, name, createdAt, usedAt }, isLast }: { factor: Factor; isLast: boolean }) {
  const { api, toast } = usePlatform();

  async function remove() {
    await removeFactor(api, id);
    toast({ title: 'Second factor removed' });
    await refreshAccount();
  }

  const button = (
    <DialogButton
      aria-label={`Remove ${name}`}
      dialog={(close) => (
        <ProofDialog title={`Remove ${name}?`} confirmLabel="Remove" danger onProved={remove} onClose={close}>
          <p>
            {isLast
              ? 'Your master password alone will then sign you in, and your backup codes stop working.'
              : 'You will no longer be able to sign in with it.'}
          </p>
        </ProofDialog>
      )}
    >
      Remove
    </DialogButton>
  );
  return (
    <Row icon={kind === 'app' ? <Smartphone size={18} /> : <Usb size={18} />} title={name} actions={button}>
      <p className="hf-muted">
        Added {formatDay(createdAt)} · {usedAt ? `Last used ${formatDay(usedAt)}` : 'Not used yet'}
      </p>
    </Row>
  );
}

export function SecondFactorPanel() {
  const { api, toast } = usePlatform();
  const query = useQuery({
    queryKey: [ACCOUNT_QUERY_KEY, 'factors'],
    queryFn: () => api(factorRoutes.listFactors, {}),
  });
  // Kept outside the list, which changes or fails while a dialog is still finding out what happened.
  const [open, setOpen] = useState<{ Dialog: typeof AddAppDialog; before: string[] }>();
  const isOn = query.data && query.data.factors.length > 0;

  const close = () => {
    setOpen(undefined);
  };
  function finish() {
    close();
    toast({ title: 'Second factor added' });
    void refreshAccount();
  }
  const adding = (Dialog: typeof AddAppDialog, label: string) => (
    <Button
      aria-label={label}
      onClick={() => {
        setOpen({ Dialog, before: query.data?.factors.map(({ id }) => id) ?? [] });
      }}
    >
      Add
    </Button>
  );

  return (
    <Panel
      title="Two-factor authentication"
      actions={query.data && <Badge tone={isOn ? 'good' : 'warning'}>{isOn ? 'On' : 'Off'}</Badge>}
    >
      <QueryResult query={query}>
        {({ factors, backupCodesLeft }) => (
          <Rows>
            {factors.map((factor) => (
              <FactorRow key={factor.id} factor={factor} isLast={factors.length === 1} />
            ))}
            {!factors.some(({ kind }) => kind === 'app') && (
              <Row
                icon={<Smartphone size={18} />}
                title="Authenticator app"
                actions={adding(AddAppDialog, 'Add authenticator app')}
              >
                <p className="hf-muted">A six-digit code from your phone.</p>
              </Row>
            )}
            <Row
              icon={<Usb size={18} />}
              title={factors.some(({ kind }) => kind === 'key') ? 'Another security key' : 'Security key'}
              actions={adding(AddKeyDialog, 'Add security key')}
            >
              <p className="hf-muted">A hardware key or passkey, which a fake site cannot use.</p>
            </Row>
            {isOn && (
              <Row
                icon={<ListChecks size={18} />}
                title="Backup codes"
                badges={backupCodesLeft < 3 && <Badge tone="warning">Running out</Badge>}
                actions={<NewCodesButton>New codes</NewCodesButton>}
              >
                <p className="hf-muted">{backupCodesLeft} unused</p>
              </Row>
            )}
          </Rows>
        )}
      </QueryResult>
      {open && <open.Dialog before={open.before} onAdded={finish} onClose={close} />}
    </Panel>
  );
}
