import type { PlatformReader, Setting, SignIn } from '../evidence.ts';
import { MAX_TIKTOK_BYTES } from '../limits.ts';
import { fromText } from '../times.ts';
import { deviceKind } from './device-kind.ts';
import { orUnavailable, readRecords, unavailable } from './reading.ts';
import { asFlag, asList, isObject, textAt } from './values.ts';

export const TIKTOK_FILE = 'user_data_tiktok.json';
export const TIKTOK_SECTIONS =
  /"((Your )?Activity|Ads and data|App Settings|Profile And Settings|LoginHistoryList|SettingsMap|ProfileMap)"\s*:/;

const wanted = { data: [TIKTOK_FILE, /(^|\/)user_data(_tiktok)?\.json$/] } as const;

/** Sections are renamed and moved from year to year, while the keys inside them stay. */
function findAll(value: unknown, key: string, depth = 5): unknown[] {
  if (!isObject(value) || depth === 0) return [];
  return Object.entries(value).flatMap(([name, inner]) => (name === key ? [inner] : findAll(inner, key, depth - 1)));
}

function signInOf(record: unknown): SignIn[] | null {
  const at = fromText(textAt(record, 'Date'));
  if (at === null) return null;
  const device = deviceKind(textAt(record, 'DeviceSystem')) ?? deviceKind(textAt(record, 'DeviceModel'));
  const address = textAt(record, 'IP');
  return [{ at, device, address: address && /\d/.test(address) ? address : undefined }];
}

function privacyOf(value: unknown): Setting[] | null {
  const isPrivate = asFlag(value);
  if (isPrivate === null) return null;
  const statement = isPrivate ? 'The account is private.' : 'The account is public: anyone can see its videos.';
  return [{ isSafe: isPrivate, statement }];
}

export const tiktok: PlatformReader<keyof typeof wanted> = {
  marks: /(^|\/)(user_data(_tiktok)?\.json|(Login History|Profile Info(rmation)?|App Settings\/Settings)\.txt)$/,
  wanted,
  maxBytes: MAX_TIKTOK_BYTES,
  read({ data }) {
    const parsed = new Map<string, unknown>();
    const under = (key: string) => (text: string) => {
      if (!parsed.has(text)) parsed.set(text, JSON.parse(text));
      return findAll(parsed.get(text), key);
    };
    const logins = (text: string) => under('LoginHistoryList')(text).flatMap((list) => asList(list ?? []) ?? [list]);
    const handles = readRecords(data, under('ProfileMap'), (profile) => [textAt(profile, 'userName') ?? 'None']).items;
    return {
      handles: handles.filter((handle) => handle !== 'None' && handle !== 'N/A'),
      twoFactor: unavailable('TikTok does not put the two-factor setting in its archive.'),
      apps: unavailable('TikTok does not list the apps that have access in its archive.'),
      signIns: orUnavailable(readRecords(data, logins, signInOf), 'The archive has no login history.'),
      changes: unavailable('TikTok does not record changes of contact details in its archive.'),
      privacy: orUnavailable(
        readRecords(data, under('Private Account'), privacyOf),
        'The archive has no Private Account setting.',
      ),
    };
  },
};
