import { darkWebRoutes } from '@holdfast/contracts';
import { Button, EmptyState, Notice } from '@holdfast/ui';
import { LinkButton, useLocation } from '@holdfast/ui/router';
import { MailCheck, MailQuestionMark, Unlink } from 'lucide-react';
import { useState } from 'react';
import { api } from '../api.ts';
import { useAction } from '../use-action.ts';
import './confirm-address.css';

/** It takes a click, because mail filters open every link in a letter. */
function Confirmation({ token }: { token: string }) {
  const [address, setAddress] = useState<string>();
  const { run, isBusy, failure } = useAction('The address could not be confirmed. Please try again.');

  async function confirm() {
    setAddress((await api(darkWebRoutes.confirmAddress, { body: { token } })).address);
  }

  if (address) {
    return (
      <div role="status">
        <EmptyState icon={<MailCheck />} action={<LinkButton to="/">Open Holdfast</LinkButton>}>
          <h1>Address confirmed</h1>
          <p className="hf-muted">
            <strong>{address}</strong> is now being looked up. The result will appear in the account that asked.
          </p>
        </EmptyState>
      </div>
    );
  }
  const action = (
    <>
      {failure && <Notice tone="danger">{failure}</Notice>}
      <Button type="primary" loading={isBusy} onClick={() => void run(confirm)}>
        Confirm Address
      </Button>
    </>
  );
  return (
    <EmptyState icon={<MailQuestionMark />} action={action}>
      <h1>Allow breach checks for your address?</h1>
      <p className="hf-muted">
        The account named in the letter will see which data breaches your email address is in, now and later. To find
        out, this server may send the address to outside breach services.
      </p>
      <p className="hf-muted">If you did not ask for this, close this page.</p>
    </EmptyState>
  );
}

export default function ConfirmAddressPage() {
  const token = useLocation().hash.slice(1);
  return (
    <div className="hf-panel confirm-address">
      {darkWebRoutes.confirmAddress.body.safeParse({ token }).success ? (
        <Confirmation key={token} token={token} />
      ) : (
        <EmptyState icon={<Unlink />}>
          <h1>This link is not whole</h1>
          <p className="hf-muted">Open it from the letter again, or copy all of it into the address bar.</p>
        </EmptyState>
      )}
    </div>
  );
}
