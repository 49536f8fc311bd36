import { Link } from '@holdfast/ui/router';
import type { OrderedTopic } from '../topics.tsx';

export const QUESTIONS: readonly OrderedTopic[] = [
  {
    title: 'Is it safe to use a password manager?',
    order: 30,
    body: (
      <>
        <p>
          It is far safer than reusing a few passwords that you can remember. Holdfast encrypts your vault in your
          browser, and your master password is never sent, so a copy of the server’s database does not reveal your
          items.
        </p>
        <p>
          It has limits. It cannot protect you on a device that someone else controls, and like any web app it relies on
          the server to send honest code, so use a server whose operator you trust. The browser extension loads no code
          once it is installed. Holdfast has had no independent audit. The <Link to="/privacy">Privacy Policy</Link>{' '}
          lists what the server does learn.
        </p>
      </>
    ),
  },
  {
    title: 'What is two-factor authentication (2FA), and should I use it?',
    order: 40,
    body: (
      <>
        <p>
          It is a second proof at sign-in, such as a code from an app or a touch of a security key, so that a stolen
          password is not enough. Turn it on wherever it is offered, starting with your email.
        </p>
        <p>
          For Holdfast itself, add an authenticator app or a security key in{' '}
          <Link to="/settings/security">Security settings</Link>, and keep the ten backup codes somewhere safe. For
          other sites, a login in your vault can hold the authenticator key and show its codes.
        </p>
      </>
    ),
  },
  {
    title: 'What are the best practices for using a password manager?',
    order: 60,
    body: (
      <ul>
        <li>Choose a long master password, and use it nowhere else.</li>
        <li>
          Print your <Link to="/recovery-kit">recovery kit</Link>. Without it or the master password, nobody can open
          your vault.
        </li>
        <li>Add a second factor to your account.</li>
        <li>Generate a different password for every site.</li>
        <li>
          Let the <Link to="/extension">browser extension</Link> fill them. It checks the site’s address, which a
          look-alike cannot pass.
        </li>
        <li>Look at Password Health once a month, and act on alerts when they come.</li>
        <li>Lock the vault when you step away, and sign out on a shared computer.</li>
        <li>Delete an unencrypted export once you have used it.</li>
      </ul>
    ),
  },
];
