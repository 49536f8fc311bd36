import { mailRoutes } from '@holdfast/contracts';
import { LinkPage } from './link-page.tsx';

export default function VerifyAddressPage() {
  return (
    <LinkPage
      route={mailRoutes.verifyAddress}
      question="Get your account’s emails at this address?"
      button="Verify Address"
      done={{ title: 'Address verified', text: 'now gets the account’s security emails.' }}
    >
      Holdfast will write to you about new devices, changes to how you sign in, and security alerts.
    </LinkPage>
  );
}
