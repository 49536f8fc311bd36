import { Link } from '@holdfast/ui/router';
import type { OrderedTopic } from '../topics.tsx';

export const PASSWORD_VAULT: readonly OrderedTopic[] = [
  {
    title: 'Filling and saving on sites',
    order: 20,
    body: (
      <p>
        The <Link to="/extension">browser extension</Link> for Chrome, Edge and Firefox fills a login on the site that
        it belongs to, offers to save new and changed ones, and signs in with passkeys. On a phone and in Safari, copy
        from the vault instead.
      </p>
    ),
  },
  {
    title: 'Exporting',
    order: 40,
    body: (
      <p>
        Export, on the dashboard and in the vault, makes a file in your browser. Holdfast’s own file and KeePass’s are
        encrypted with a passphrase that you choose. <strong>The others are not</strong>, so anyone who gets one can
        read every password. A cloud export keeps a sealed copy on the server. Both work on any plan, and with none.
      </p>
    ),
  },
];
