import { LIMITS } from '@holdfast/contracts';
import { Badge } from '@holdfast/ui';
import { Link } from '@holdfast/ui/router';
import { useDestinations } from '../../remotes/use-destinations.ts';
import { SignUpsNote } from '../server-notes.tsx';
import type { OrderedTopic } from '../topics.tsx';

function VaultLink() {
  const address = useDestinations()('vault');
  return address ? <Link to={address}>vault</Link> : 'vault';
}

export const GETTING_STARTED: readonly OrderedTopic[] = [
  {
    title: 'Your first five minutes',
    order: 10,
    body: (
      <>
        <ol>
          <li>
            <strong>Create an account.</strong> Your master password needs {LIMITS.masterPasswordMinLength} characters
            or more, and one that is easy to guess is refused. “Suggest a passphrase” makes a strong one for you.
          </li>
          <li>
            <strong>
              Save your <Link to="/recovery-kit">recovery kit</Link>.
            </strong>{' '}
            It is the only way back in if you forget the master password.
          </li>
          <li>
            <strong>Add a login.</strong> Open the <VaultLink /> and choose Add Password. Start with your email, since
            it can reset most other accounts.
          </li>
          <li>
            <strong>Add a second factor</strong> in <Link to="/settings/security">Security settings</Link>.
          </li>
          <li>
            <strong>
              Install the <Link to="/extension">browser extension</Link>
            </strong>{' '}
            on your computer, to fill and save logins as you browse.
          </li>
        </ol>
        <SignUpsNote />
      </>
    ),
  },
  {
    title: 'The dashboard',
    order: 20,
    body: (
      <>
        <p>
          It opens on your favorites and recent logins, with one line on what needs attention. Your alerts, and the
          counts of weak, reused and strong passwords, are further down. Colours mean the same everywhere:
        </p>
        <ul>
          <li>
            <Badge tone="good">Green</Badge> is strong. There is nothing to do.
          </li>
          <li>
            <Badge tone="warning">Amber</Badge> could be better. Improve it when you can.
          </li>
          <li>
            <Badge tone="danger">Red</Badge> is weak or has leaked. Change it now.
          </li>
        </ul>
      </>
    ),
  },
  {
    title: 'Locking and signing out',
    order: 30,
    body: (
      <>
        <p>
          The vault locks in every tab after {LIMITS.idleMinutes} minutes without activity, or the time that you set for
          this browser. Reloading the page does not lock it. Your master password unlocks it again.
        </p>
        <p>
          So can your fingerprint or face, if you turn that on in <Link to="/settings/security">Security settings</Link>
          . Anyone who can unlock the device, even with its PIN, can then open your vault on it. You still type your
          master password every {LIMITS.biometricDays} days, so that you do not forget it.
        </p>
        <p>
          On a shared computer, sign out from the account menu. Holdfast warns you if a change has not yet reached the
          server.
        </p>
      </>
    ),
  },
  {
    title: 'If the connection drops',
    order: 40,
    body: (
      <p>
        An open vault keeps working. Changes wait on your device, encrypted, and are sent when the server answers again.
        The top bar shows whether everything is synced. A browser in which you are signed in also starts and unlocks
        without the server, unless you turn Offline unlock off in Settings.
      </p>
    ),
  },
];
