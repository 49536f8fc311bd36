import type { PlatformReader, Setting } from '../evidence.ts';
import { MAX_UNPACKED_BYTES } from '../limits.ts';
import { type Fields, metaApp, metaChange, metaRecords, metaSignIn, textOf } from './meta.ts';
import { merge, orUnavailable, readExtraRecords, readRecords, readSomeRecords } from './reading.ts';
import { asFlag } from './values.ts';

/** Threads keeps files of the same names in a folder of its own. */
const file = (ending: string) => new RegExp(`^(?!(.*/)?threads/)(.*/)?${ending}(_\\d+)?\\.json$`);

const wanted = {
  logins: ['login_activity.json', file('login_activity')],
  devices: ['devices.json', file('device_information/devices')],
  twoFactor: ['two-factor_authentication.json', file('device_information/two-factor_authentication')],
  profile: ['personal_information.json', file('personal_information')],
  changes: ['profile_changes.json', file('profile_changes')],
  apps: ['active_apps.json', file('active_apps')],
} as const;

function privacyOf(fields: Fields): Setting[] | null {
  const isPrivate = asFlag(textOf(fields, /^private account$/));
  if (isPrivate === null) return null;
  const statement = isPrivate
    ? 'The account is private.'
    : 'The account is public: anyone can see its posts and followers.';
  return [{ isSafe: isPrivate, statement }];
}

function twoFactorOf(fields: Fields): Setting[] | null {
  if (!textOf(fields, /^(nickname|device id)$/)) return null;
  return [{ isSafe: true, statement: 'A device is set up for two-factor authentication.' }];
}

export const instagram: PlatformReader<keyof typeof wanted> = {
  marks:
    /(^|\/)(your_instagram_activity\/|apps_and_websites_off_of_instagram\/|login_and_(profile|account)_creation\/|followers_and_following\/|personal_information\/(personal_information|profile_changes)\.|device_information\/devices\.)/,
  wanted,
  maxBytes: MAX_UNPACKED_BYTES,
  read: (sources) => ({
    handles: readRecords(sources.profile, metaRecords('profile_user'), (fields) => {
      const handle = textOf(fields, /^username$/);
      return handle ? [handle] : [];
    }).items,
    twoFactor: orUnavailable(
      readExtraRecords(sources.twoFactor, metaRecords('devices_two_factor_authentication'), twoFactorOf),
      'The archive lists no two-factor device. Instagram rarely includes that list, so this does not mean it is off.',
    ),
    apps: {
      ...readRecords(sources.apps, metaRecords('apps_and_websites_active_apps'), metaApp),
      caveat: 'Instagram does not say what each app may do.',
    },
    signIns: merge(
      readSomeRecords(sources.logins, metaRecords('account_history_login_history'), metaSignIn),
      readExtraRecords(
        sources.devices,
        metaRecords('devices_devices'),
        (fields) => metaSignIn(fields)?.map((use) => ({ ...use, isLastUse: true })) ?? null,
      ),
    ),
    changes: readRecords(sources.changes, metaRecords('profile_profile_change'), (fields) =>
      metaChange(
        fields,
        textOf(fields, /^changed$/),
        textOf(fields, /^previous value$/),
        textOf(fields, /^new value$/),
      ),
    ),
    privacy: readSomeRecords(sources.profile, metaRecords('profile_user'), privacyOf),
  }),
};
