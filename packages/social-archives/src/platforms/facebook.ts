import type { ContactChange, PlatformReader, Setting } from '../evidence.ts';
import { MAX_UNPACKED_BYTES } from '../limits.ts';
import { type Fields, metaApp, metaChange, metaRecords, metaSignIn, textOf } from './meta.ts';
import { merge, readExtraRecords, readRecords, readSomeRecords } from './reading.ts';
import { asFlag } from './values.ts';

const security = (name: string) => new RegExp(`(^|/)security_and_login_information/(${name})(_\\d+)?\\.json$`);

const wanted = {
  activity: ['account_activity.json', security('account_activity')],
  sessions: ["where_you're_logged_in.json", security('where_you.re_logged_in')],
  devices: ['recognized_devices.json', security('recognized_devices|authorized_logins')],
  records: ['record_details.json', security('record_details|administrative_records')],
  twoFactor: ['two-factor_authentication.json', security('two-factor_authentication')],
  apps: [
    'connected_apps_and_websites.json',
    /(^|\/)apps_and_websites(_off_of_facebook)?\/(connected_)?apps_and_websites\.json$/,
  ],
  privacy: ['privacy_settings.json', /(^|\/)preferences\/privacy_settings\.json$/],
  profile: ['profile_information.json', /(^|\/)profile_information\/profile_information\.json$/],
} as const;

function twoFactorOf(fields: Fields): Setting[] | null {
  const isOn = asFlag(textOf(fields, /^stat(e|us)$/));
  if (isOn === null) return null;
  return [{ isSafe: isOn, statement: `Two-factor authentication is turned ${isOn ? 'on' : 'off'}.` }];
}

function privacyOf(fields: Fields): Setting[] | null {
  const audience = textOf(fields, /^who can see your future posts/) ?? '';
  if (/^(public|everyone)$/i.test(audience)) return [{ isSafe: false, statement: 'Anyone can see your future posts.' }];
  const isLimited = /^(friends|only me|specific friends|close friends|custom)\b/i.test(audience);
  return isLimited ? [{ isSafe: true, statement: 'Your future posts are not public.' }] : null;
}

const CHANGED_KEYS = { email: 'email', number: 'phone', vanity: 'username' };

/** The keys of `extra_info` stay English, so they count for more than the event's text. */
function changesOf(fields: Fields): ContactChange[] | null {
  const keyed = Object.entries(CHANGED_KEYS).flatMap(([key, description]) => {
    const [from, to] = ['old', 'new'].map((age) => textOf(fields, new RegExp(`^${age} ${key}$`)));
    return from === to ? [] : [metaChange(fields, description, from, to)];
  });
  if (keyed.length === 0) return metaChange(fields, textOf(fields, /^new name$/) ? 'name' : textOf(fields, /^event$/));
  return keyed.includes(null) ? null : keyed.flatMap((changes) => changes ?? []);
}

export const facebook: PlatformReader<keyof typeof wanted> = {
  marks:
    /(^|\/)(your_facebook_activity\/|your_activity_across_facebook\/|apps_and_websites_off_of_facebook\/|profile_information\/profile_information\.|security_and_login_information\/(account_activity|logins_and_logouts|where_you.re_logged_in|record_details|administrative_records|recognized_devices|two-factor_authentication)\.)/,
  wanted,
  maxBytes: MAX_UNPACKED_BYTES,
  read: (sources) => ({
    handles: readRecords(sources.profile, metaRecords('profile'), (fields) => {
      const handle = textOf(fields, /^username$/);
      return handle ? [handle] : [];
    }).items,
    twoFactor: readSomeRecords(sources.twoFactor, metaRecords(), twoFactorOf),
    apps: {
      ...readRecords(sources.apps, metaRecords('installed_apps'), metaApp),
      caveat: 'Facebook does not say what each app may do.',
    },
    signIns: merge(
      readSomeRecords(sources.activity, metaRecords('account_activity'), metaSignIn),
      readExtraRecords(sources.sessions, metaRecords('active_sessions'), metaSignIn),
      readExtraRecords(sources.devices, metaRecords('recognized_devices'), metaSignIn),
    ),
    changes: readRecords(sources.records, metaRecords('admin_records'), changesOf),
    privacy: readSomeRecords(sources.privacy, metaRecords(), privacyOf),
  }),
};
