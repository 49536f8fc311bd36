import { createApi, safetyRoutes } from '@holdfast/contracts';
import { useAction } from '@holdfast/platform';
import { Button, Notice } from '@holdfast/ui';
import { LinkButton } from '@holdfast/ui/router';
import { Brand } from '../brand.tsx';
import { formatDay } from '../dates.ts';
import { useSignOut } from '../session/use-sign-out.tsx';
import { refreshAccount, useUser } from '../session/user.ts';
import { Titled } from '../titled.tsx';
import { toast } from '../toasts/toast.ts';
import { ExportButton, ExportHost } from '../export/export-button.tsx';
import { sendAndConfirm } from './send-and-confirm.ts';

export default function ClosedAccount() {
  const user = useUser();
  const signOut = useSignOut();
  const { run, isBusy, failure } = useAction({ fallback: 'The account could not be reopened. Please try again.' });
  if (!user?.eraseAt) return null;

  const reopen = () =>
    run(async () => {
      const send = () => createApi({ userId: user.id })(safetyRoutes.reopenAccount, {});
      const unknownMessage = 'The server did not answer, so your account may still be closed. Please try again.';
      await sendAndConfirm({ send, checkOutcome: send, unknownMessage });
      await refreshAccount();
      toast({ title: 'Account reopened', description: 'Everything is as you left it.' });
    });

  return (
    <Titled title="Account closed">
      <main className="shell-centre">
        <div className="lock hf-panel">
          <Brand />
          <div>
            <h1>Your account is closed</h1>
            <p className="hf-muted">
              <bdi>{user.username}</bdi> and its vault will be erased on {formatDay(user.eraseAt)}. After that, nobody
              can bring them back.
            </p>
          </div>
          {failure && <Notice tone="danger">{failure}</Notice>}
          <div className="hf-stack">
            {user.closedByOperator ? (
              <Notice>
                This server’s operator closed it, and only they can reopen it. Export your vault to keep it.
              </Notice>
            ) : (
              <Button type="primary" size="large" disabled={isBusy} onClick={() => void reopen()}>
                Undo and reopen
              </Button>
            )}
            <ExportButton />
          </div>
          <div className="hf-row lock-links">
            <LinkButton type="link" to="/contact">
              Contact Support
            </LinkButton>
            <Button type="link" onClick={signOut.start}>
              Sign out
            </Button>
          </div>
        </div>
        {signOut.warning}
        <ExportHost />
      </main>
    </Titled>
  );
}
