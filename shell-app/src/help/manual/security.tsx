import { Link } from '@holdfast/ui/router';
import type { OrderedTopic } from '../topics.tsx';

export const SECURITY: readonly OrderedTopic[] = [
  {
    title: 'How your vault is encrypted',
    order: 10,
    body: (
      <>
        <p>
          Each item is encrypted in your browser with AES-256-GCM, under a key of its own. Signing in proves that you
          know the master password without sending it. The server stores only ciphertext, and your browser reports it if
          an item is altered or goes missing.
        </p>
        <p>
          This does not protect a device that someone else controls, and a web app has to trust the server that sends
          its code. Any part of that code, including pages that the operator adds, can reach your keys while the vault
          is open. The <Link to="/privacy">Privacy Policy</Link> lists what the server can see.
        </p>
      </>
    ),
  },
  {
    title: 'Second factors',
    order: 90,
    body: (
      <p>
        In <Link to="/settings/security">Security settings</Link> you can add an authenticator app and security keys.
        Signing in then needs one of them as well as the master password. You also get ten backup codes, each good for
        one sign-in, in case you lose them.
      </p>
    ),
  },
];
