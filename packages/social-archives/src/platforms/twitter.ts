import type { ConnectedApp, ContactChange, PlatformReader, Reading, Setting, SignIn, Source } from '../evidence.ts';
import { MAX_UNPACKED_BYTES } from '../limits.ts';
import { publicName } from '../text.ts';
import { DAY, formatDay, fromText, plausibleTime } from '../times.ts';
import { deviceKind } from './device-kind.ts';
import { merge, orUnavailable, readExtraRecords, readRecords } from './reading.ts';
import { asList, textAt, valueAt } from './values.ts';

/** `assets` holds the scripts of the archive's own viewer. */
const file = (name: string) => [`${name}.js`, new RegExp(`^(?!(.*/)?assets/)(.*/)?${name}(-part\\d+)?\\.js$`)] as const;

const wanted = {
  manifest: file('manifest'),
  account: file('account'),
  apps: file('connected-application'),
  tokens: file('device-token'),
  emails: file('email-address-change'),
  names: file('screen-name-change'),
  protection: file('protected-history'),
  devices: file('ni-devices'),
};

/** Each file is a script that assigns JSON to a variable. It is never run. */
const parseAssignedJson = (text: string): unknown => JSON.parse(text.slice(text.indexOf('=') + 1).replace(/;\s*$/, ''));
const records = (text: string) => asList(parseAssignedJson(text));

function readParts<Item>(source: Source, toItems: (record: unknown) => Item[] | null): Reading<Item> {
  const reading = readRecords(source, records, toItems);
  const numbers = new Set(source.files.map(({ path }) => Number(/-part(\d+)\.js$/.exec(path)?.[1] ?? 0)));
  if (Math.max(...numbers) >= numbers.size) reading.gaps.push(`A part of ${source.name} is missing.`);
  return reading;
}

const OWN_APP = /^(Twitter|X) (for (iPhone|iPad|Android|Mac)|Web (App|Client))$/;
const OWN_MAKER = /^(Twitter|X)([,.]? (Inc|Corp)\.?)?$/;

function appOf(record: unknown): ConnectedApp[] | null {
  const app = valueAt(record, 'connectedApplication');
  const name = textAt(app, 'name');
  const permissions = asList(valueAt(app, 'permissions'));
  if (!name || !permissions?.every((permission) => typeof permission === 'string')) return null;
  if (OWN_APP.test(name) && OWN_MAKER.test(textAt(app, 'organization', 'name') ?? '')) return [];
  return [
    {
      name,
      addedAt: fromText(valueAt(app, 'approvedAt')) ?? plausibleTime(Number(valueAt(app, 'approvedAtMsec'))),
      lastUsedAt: null,
      isInactive: false,
      canPost: permissions.some((permission) => /write/i.test(permission)),
      canReadMessages: permissions.some((permission) => /(^|[^a-z])dms?([^a-z]|$)|direct.?message/i.test(permission)),
    },
  ];
}

function signInsOf(record: unknown): SignIn[] | null {
  const token = valueAt(record, 'deviceToken');
  const client = textAt(token, 'clientApplicationName');
  const [at, lastUsedAt] = [fromText(valueAt(token, 'createdAt')), fromText(valueAt(token, 'lastSeenAt'))];
  if (!client || at === null) return null;
  // Named by what follows, so that the change of name from Twitter to X makes nothing new.
  const own = /^(?:Twitter|X) (?:for )?(.+)/.exec(client)?.[1];
  const device = /^web\b/i.test(own ?? '')
    ? 'a web browser'
    : (deviceKind(own) ?? `the app “${publicName(own ?? client)}”`);
  return [{ at, device }, ...(lastUsedAt ? [{ at: lastUsedAt, device, isLastUse: true }] : [])];
}

function changeOf(what: ContactChange['what'], change: unknown, createdAt: number): ContactChange[] | null {
  const at = fromText(valueAt(change, 'changedAt'));
  if (at === null) return null;
  const from = textAt(change, 'changedFrom');
  const isFromSignUp = !from && Math.abs(at - createdAt) < DAY;
  return isFromSignUp ? [] : [{ at, what, from, to: textAt(change, 'changedTo') }];
}

function privacyOf(source: Source): Reading<Setting> {
  const { items, gaps } = readParts(source, (record) => {
    const at = fromText(valueAt(record, 'protectedHistory', 'protectedAt'));
    const action = textAt(record, 'protectedHistory', 'action');
    return at && (action === 'Protect' || action === 'Unprotect') ? [{ at, isSafe: action === 'Protect' }] : null;
  });
  const last = items.toSorted((a, b) => a.at - b.at).at(-1);
  // An entry that was not understood could be the latest.
  if (!last || gaps.length > 0) return { items: [], gaps };
  const statement = `Your posts were ${last.isSafe ? 'protected' : 'made public'} on ${formatDay(last.at)}.`;
  return { items: [{ isSafe: last.isSafe, statement }], gaps };
}

function twoFactorOf(record: unknown): Setting[] {
  const isForCodes = textAt(record, 'niDeviceResponse', 'messagingDevice', 'deviceType') === 'Auth';
  return isForCodes ? [{ isSafe: true, statement: 'A phone is set up to receive two-factor codes.' }] : [];
}

export const twitter: PlatformReader<keyof typeof wanted> = {
  marks:
    /(^|\/)(data\/(account|manifest)\.js$|(tweets?|ip-audit|connected-application|device-token)(-part\d+)?\.js$|(tweets?|direct_messages)_media\/)/,
  wanted,
  maxBytes: MAX_UNPACKED_BYTES,
  read(sources) {
    const accounts = readRecords(sources.account, records, (record) => [valueAt(record, 'account')]).items;
    const createdAt = fromText(valueAt(accounts[0], 'createdAt')) ?? 0;
    const [manifest] = readRecords(
      sources.manifest,
      (text) => [parseAssignedJson(text)],
      (record) => [record],
    ).items;
    return {
      madeAt: fromText(valueAt(manifest, 'archiveInfo', 'generationDate')),
      handles: accounts.flatMap((account) => textAt(account, 'username') ?? []),
      twoFactor: orUnavailable(
        readExtraRecords(sources.devices, records, twoFactorOf),
        'The archive shows no phone for two-factor codes, and Twitter leaves out authenticator apps and security keys.',
      ),
      apps: readParts(sources.apps, appOf),
      signIns: readParts(sources.tokens, signInsOf),
      changes: {
        ...merge(
          readParts(sources.emails, (record) =>
            changeOf('email', valueAt(record, 'emailAddressChange', 'emailChange'), createdAt),
          ),
          readExtraRecords(sources.names, records, (record) =>
            changeOf('username', valueAt(record, 'screenNameChange', 'screenNameChange'), createdAt),
          ),
        ),
        caveat: 'The archive does not show changes of phone number.',
      },
      privacy: orUnavailable(
        privacyOf(sources.protection),
        'Twitter records this only if it was changed in the last six months, and it was not.',
      ),
    };
  },
};
