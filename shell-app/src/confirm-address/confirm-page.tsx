import { darkWebRoutes } from '@holdfast/contracts';
import { LinkPage } from './link-page.tsx';

export default function ConfirmAddressPage() {
  return (
    <LinkPage
      route={darkWebRoutes.confirmAddress}
      question="Allow breach checks for your address?"
      button="Confirm Address"
      done={{
        title: 'Address confirmed',
        text: 'is now being looked up. The result will appear in the account that asked.',
      }}
    >
      The account that asked will see which data breaches your email address is in, now and later. To find out, this
      server may send the address to outside breach services.
    </LinkPage>
  );
}
