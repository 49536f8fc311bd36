import { Link } from '@holdfast/ui/router';
import type { Topic } from '../topics.tsx';

export const SECURITY: readonly Topic[] = [
  {
    title: 'How your vault is encrypted',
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
    title: 'Password health',
    body: (
      <>
        <p>
          <Link to="/health">Password Health</Link> judges your passwords in your browser, and has five findings:
        </p>
        <ul>
          <li>
            <strong>At Risk:</strong> it is a very common password, or is known to have leaked.
          </li>
          <li>
            <strong>Site Breached:</strong> its site lost passwords after this one was last changed. Where that date is
            not known, it says so.
          </li>
          <li>
            <strong>Weak:</strong> it is short, or built from words, dates or patterns that are easy to guess.
          </li>
          <li>
            <strong>Reused:</strong> another account has the same password. Two entries for one account are duplicates
            instead, which you can merge.
          </li>
          <li>
            <strong>Old:</strong> it is unchanged for a year, or the limit that you choose, or 90 days if marked
            critical.
          </li>
        </ul>
        <p>
          The worst come first. Fix Now opens the site and keeps the old and the new password at hand, until you confirm
          that the site has taken the new one.
        </p>
      </>
    ),
  },
  {
    title: 'Checking for leaks',
    body: (
      <p>
        If the operator allows it and you agree, your browser checks your passwords against Pwned Passwords. It sends
        only the first five characters of each password’s hash, never the password. One that could not be looked up is
        shown as not checked, never as safe.
      </p>
    ),
  },
  {
    title: 'Dark web monitoring',
    body: (
      <p>
        The <Link to="/security-center?tab=dark-web">Security Center</Link> looks up the email addresses, usernames and
        phone numbers that you give it, in the breach sources that the operator has set up. Where this server sends
        email, an address is looked up only after its owner confirms a link. On a shared server, anything else waits for
        the operator’s approval. With no source, it says that nothing was checked.
      </p>
    ),
  },
  {
    title: 'Email and social media accounts',
    body: (
      <>
        <p>
          <Link to="/email-health">Email Password Health</Link> and{' '}
          <Link to="/social-media">Social Media Security</Link> judge an account’s password in your browser, and look
          its address up in known breaches. Holdfast never signs in to either kind of account.
        </p>
        <p>
          For a mailbox, it also reads the domain’s mail records. For a social account, a deep scan reads the platform’s
          “download your data” file in your browser, without uploading it.
        </p>
        <p>
          An account is “Partly checked”, and never Good or Low Risk, until both its password and its address have been
          checked. Marking an issue as resolved ends its alert, but the issue counts for as long as a check finds it.
          Only a past event, such as a breach, stops counting.
        </p>
      </>
    ),
  },
  {
    title: 'Anti-virus',
    body: (
      <p>
        The <Link to="/security-center?tab=anti-virus">Anti-Virus tab</Link> checks the files that you pick on this
        device, and sends the server only the results. Where the operator has set up ClamAV, you can choose to upload
        them to it instead. Recovery kits, exports and Holdfast’s other files are then held back. A file that is
        encrypted, too large or unreadable is listed as not scanned, never as clean. After you delete a threat, run a
        full scan of its folder with the same scanner to clear it. Holdfast does not watch your computer in the
        background.
      </p>
    ),
  },
  {
    title: 'VPN',
    body: (
      <p>
        The <Link to="/security-center?tab=vpn">VPN tab</Link> gives you a file or a QR code for the WireGuard app,
        which carries your device’s traffic through one of the operator’s servers. It says Connected only once your
        device has really reached that server. One device is connected at a time.
      </p>
    ),
  },
  {
    title: 'Backups against ransomware',
    body: (
      <p>
        The <Link to="/security-center?tab=ransomware">Ransomware tab</Link> keeps a daily backup of your vault, and
        backups of the folders that you drop or pick there, sealed on your device. Only a dropped folder keeps its empty
        folders. Nobody can delete one through Holdfast for 30 days. If many files turn to noise or get a new extension,
        you get an alert, and the last good backup is held. You can restore on any plan.
      </p>
    ),
  },
  {
    title: 'Alerts',
    body: (
      <p>
        Each finding raises an <Link to="/alerts">alert</Link>: critical for a password at risk, high for a weak or
        reused one, and low for an old one. It clears when you fix the cause. Findings about passwords change only while
        your vault is open on some device, because the server cannot judge what it cannot read.
      </p>
    ),
  },
  {
    title: 'Second factors',
    body: (
      <p>
        In <Link to="/settings/security">Security settings</Link> you can add an authenticator app and security keys.
        Signing in then needs one of them as well as the master password. You also get ten backup codes, each good for
        one sign-in, in case you lose them.
      </p>
    ),
  },
];
