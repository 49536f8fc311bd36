import { Link } from '@holdfast/ui/router';
import type { Topic } from '../topics.tsx';

export const QUESTIONS: readonly Topic[] = [
  {
    title: 'How often should I change my passwords?',
    body: (
      <>
        <p>
          At once, if a password has leaked, is weak or is used in two places. That matters more than any schedule. As a
          routine:
        </p>
        <ul>
          <li>
            <strong>Critical accounts</strong>, such as email and banking: every 60–90 days.
          </li>
          <li>
            <strong>Standard accounts</strong>: every 90–180 days.
          </li>
        </ul>
        <p>
          <Link to="/health">Password Health</Link> calls a password old after 90 days if you mark its item critical.
          For the rest it waits a year, unless you choose another age limit there.
        </p>
      </>
    ),
  },
  {
    title: 'What makes a password strong?',
    body: (
      <>
        <ul>
          <li>
            <strong>Length.</strong> Use at least 12 characters. Longer is better.
          </li>
          <li>
            <strong>Chance.</strong> Names, dates, quotations and keyboard runs are guessed first, even with a digit
            added.
          </li>
          <li>
            <strong>Variety.</strong> Mix capitals, small letters, numbers and symbols.
          </li>
          <li>
            <strong>One use.</strong> A password that leaks from one site is tried on all the others.
          </li>
        </ul>
        <p>
          The <Link to="/generator">generator</Link> makes such passwords. For one that you must remember, let it pick a
          passphrase of five or more words.
        </p>
      </>
    ),
  },
  {
    title: 'Is it safe to use a password manager?',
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
    title: 'What should I do if one of my accounts is hacked?',
    body: (
      <>
        <ol>
          <li>From a device that you trust, change that account’s password to a new, generated one.</li>
          <li>Sign out its other sessions, and turn on two-factor authentication.</li>
          <li>Check that its recovery address, phone number and forwarding rules are still yours.</li>
          <li>
            Change the password wherever else you used it. <Link to="/health?filter=reused">Password Health</Link> lists
            reused ones.
          </li>
          <li>Tell the site, and your bank if money is involved.</li>
        </ol>
        <p>
          If it is your Holdfast account, <Link to="/secure-account">secure it</Link>, which replaces its password, kit
          and keys. Then read the <Link to="/settings/activity">activity log</Link> and change the passwords in your
          vault, the most important first.
        </p>
      </>
    ),
  },
  {
    title: 'What are the best practices for using a password manager?',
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
