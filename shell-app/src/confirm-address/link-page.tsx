import type { darkWebRoutes, mailRoutes } from '@holdfast/contracts';
import { useAction } from '@holdfast/platform';
import { Button, EmptyState, Notice } from '@holdfast/ui';
import { LinkButton, useLocation } from '@holdfast/ui/router';
import { MailCheck, MailQuestionMark, Unlink } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { api } from '../api.ts';
import { refetch } from '../query-client.ts';
import { ACCOUNT_QUERY_KEY } from '../session/user.ts';
import './confirm-address.css';

interface Props {
  route: typeof darkWebRoutes.confirmAddress | typeof mailRoutes.verifyAddress;
  question: string;
  /** What saying yes allows. */
  children: ReactNode;
  button: string;
  /** `text` follows the address. */
  done: { title: string; text: string };
}

/** It takes a click, because mail filters open every link in an email. */
function Confirmation({ token, route, question, children, button, done }: Props & { token: string }) {
  const [address, setAddress] = useState<string>();
  const { run, isBusy, failure } = useAction({ fallback: 'The address could not be confirmed. Please try again.' });

  async function confirm() {
    setAddress((await api(route, { body: { token } })).address);
    await refetch([ACCOUNT_QUERY_KEY]);
  }

  if (address) {
    return (
      <div role="status">
        <EmptyState icon={<MailCheck />} action={<LinkButton to="/">Open Holdfast</LinkButton>}>
          <h1>{done.title}</h1>
          <p className="hf-muted">
            <strong>{address}</strong> {done.text}
          </p>
        </EmptyState>
      </div>
    );
  }
  const action = (
    <>
      {failure && <Notice tone="danger">{failure}</Notice>}
      <Button type="primary" loading={isBusy} onClick={() => void run(confirm)}>
        {button}
      </Button>
    </>
  );
  return (
    <EmptyState icon={<MailQuestionMark />} action={action}>
      <h1>{question}</h1>
      <p className="hf-muted">{children}</p>
      <p className="hf-muted">If you did not ask for this yourself, close this page.</p>
    </EmptyState>
  );
}

/** Where a link from an email leads. Its token is in the fragment. */
export function LinkPage(props: Props) {
  const token = useLocation().hash.slice(1);
  return (
    <div className="hf-panel confirm-address">
      {props.route.body.safeParse({ token }).success ? (
        <Confirmation key={token} token={token} {...props} />
      ) : (
        <EmptyState icon={<Unlink />}>
          <h1>This link is not whole</h1>
          <p className="hf-muted">Open it from the email again, or copy all of it into the address bar.</p>
        </EmptyState>
      )}
    </div>
  );
}
