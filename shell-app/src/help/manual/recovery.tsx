import { Notice } from '@holdfast/ui';
import { Link } from '@holdfast/ui/router';
import type { OrderedTopic } from '../topics.tsx';

export const RECOVERY: readonly OrderedTopic[] = [
  {
    title: 'Your recovery kit',
    order: 10,
    body: (
      <>
        <p>
          The <Link to="/recovery-kit">recovery kit</Link> is a page with your recovery key, to print or download. Guard
          it like a passport: whoever has it can take over your account.
        </p>
        <p>
          Once you confirm that it is saved, Holdfast cannot show it again. If it is lost, replace the key. The old one
          works until you confirm that the new one is saved.
        </p>
        <Notice tone="warning" title="There is no other way in">
          Without the master password or the kit, nobody can recover your account. That includes the operator. Only an
          emergency contact, if you have named one, can still read your vault.
        </Notice>
      </>
    ),
  },
  {
    title: 'If you forget your master password',
    order: 20,
    body: (
      <>
        <ol>
          <li>
            On the login form, choose <Link to="/forgot-password">Forgot password?</Link>
          </li>
          <li>Enter your username and the recovery key from your kit.</li>
          <li>Choose a new master password.</li>
        </ol>
        <p>
          Everything in your vault is kept. Your other devices are signed out and your second factors are removed, so
          add them again afterwards.
        </p>
      </>
    ),
  },
  {
    title: 'If someone else got in',
    order: 30,
    body: (
      <p>
        <Link to="/secure-account">Secure my account</Link> gives you a new master password, kit and keys, and signs
        everyone else out. The old ones then open nothing that you save. Change the passwords in your vault afterwards,
        since those could be read.
      </p>
    ),
  },
];
