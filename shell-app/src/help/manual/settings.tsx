import { LIMITS, planNeededFor, PLANS } from '@holdfast/contracts';
import { Link } from '@holdfast/ui/router';
import { EmailsNote } from '../server-notes.tsx';
import type { OrderedTopic } from '../topics.tsx';

export const SETTINGS: readonly OrderedTopic[] = [
  {
    title: 'General',
    order: 10,
    body: (
      <>
        <p>
          <Link to="/settings">General settings</Link> has your subscriptions, notifications, name and email address,
          this browser’s auto-lock time and the theme.
        </p>
        <p>
          The theme is System, Light or Dark. This browser remembers it only if you allow Functional storage in Cookie
          Settings, which is at the foot of every page.
        </p>
      </>
    ),
  },
  {
    title: 'Email notifications',
    order: 20,
    body: (
      <>
        <p>
          Email about your account’s own security goes to every plan, and email about findings to{' '}
          {PLANS[planNeededFor('finding-emails')].name}. Three switches decide what is sent: email notifications,
          security alerts and data breach notifications. No message ever names an item in your vault. A new address gets
          them once you have opened the link that is sent to it.
        </p>
        <EmailsNote />
      </>
    ),
  },
  {
    title: 'Security',
    order: 30,
    body: (
      <p>
        <Link to="/settings/security">Security settings</Link> has your master password, fingerprint or face unlock,
        authenticator app, security keys, backup codes and recovery kit. It is also where you export the vault or delete
        the account. Changing the master password signs out your other devices.
      </p>
    ),
  },
  {
    title: 'Devices',
    order: 40,
    body: (
      <p>
        <Link to="/settings/devices">Devices</Link> lists where you are signed in, with when and from where each was
        last seen. Sign out one that you have lost there. On {PLANS[planNeededFor('device-dashboard')].name} and above,
        you can also rename them.
      </p>
    ),
  },
  {
    title: 'Activity',
    order: 50,
    body: (
      <p>
        <Link to="/settings/activity">Activity</Link> lists your account’s security events for a year, with the device
        and network address of each. If one was not you, <Link to="/secure-account">secure your account</Link>.
      </p>
    ),
  },
  {
    title: 'Deleting your account',
    order: 60,
    body: (
      <p>
        Deleting closes the account at once. For {LIMITS.erasureDays} days you can undo that by signing in. After that
        it is erased, so export first if you want to keep anything. The <Link to="/privacy">Privacy Policy</Link> says
        what can outlast the erasure.
      </p>
    ),
  },
];
