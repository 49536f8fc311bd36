import { mailRoutes } from '@holdfast/contracts';
import { useAction, usePlatform } from '@holdfast/platform';
import { Badge, Button, Notice } from '@holdfast/ui';
import { useMailStatus } from '../server-info.ts';
import { refreshAccount } from '../session/user.ts';
import { useAddressStatus } from './use-address-status.ts';

const LINK_STATES = {
  sent: 'Open the link in the email that was sent to it.',
  expired: 'The link that was sent to it has expired.',
  capped: 'No link was sent, because this account or address has had too many today. Ask for one tomorrow.',
};

export function AddressStatus({ email }: { email: string }) {
  const { api, toast } = usePlatform();
  const known = useAddressStatus(email);
  const sendsEmail = useMailStatus().data?.sendsLetters;
  const { run, isBusy, failure } = useAction({ fallback: 'The email could not be sent. Please try again.' });

  if (!known || sendsEmail === undefined) return null;
  const { standing, link } = known;
  if (standing === 'verified') {
    return (
      <p className="hf-row" role="status">
        <Badge tone="good">Verified</Badge>
        <span className="hf-muted hf-clip">{email}</span>
      </p>
    );
  }
  if (!sendsEmail) return <p className="hf-muted">Your address is not verified, since this server sends no emails.</p>;

  async function send() {
    const { address } = await api(mailRoutes.resendVerification, {}).finally(refreshAccount);
    toast({ title: 'Email sent', description: `Look for it at ${address}. Older links no longer work.` });
  }
  const action = (
    <Button loading={isBusy} onClick={() => void run(send)}>
      {link ? 'Send email again' : 'Send email'}
    </Button>
  );
  return (
    <>
      <Notice title="Your email address is not verified" action={action}>
        {standing === 'inherited'
          ? 'Until it is, security emails do not name your account or the device.'
          : 'Until it is, it gets no security emails.'}{' '}
        {link && LINK_STATES[link]}
      </Notice>
      {failure && <Notice tone="danger">{failure}</Notice>}
    </>
  );
}
