import { SOCIAL_PLATFORMS } from '@holdfast/contracts';
import { describe, expect, test } from 'vitest';
import {
  AGENTS,
  ARCHIVES,
  FB_APPS,
  FB_SECURITY,
  fbApp,
  fbUsual,
  HANDLE,
  IG_CHANGES,
  IG_LOGINS,
  IG_PROFILE,
  labelled,
  mapped,
  PRIVATE,
  script,
  seconds,
  tiktokData,
  xApp,
} from '../../testing/archives.ts';
import { outline, scanWith, topicOf } from '../../testing/scan.ts';
import { MADE_AT, zipOf } from '../../testing/zip.ts';
import { scanArchive } from '../index.ts';

const EXPECTED = {
  facebook: [
    ['high: Two-factor authentication is turned off.'],
    [
      'low: “Café Quiz” has had access since May 22, 2021, over two years.',
      'low: “Step Counter” is marked as no longer in use, but is still connected (added Dec 12, 2024).',
    ],
    [
      'high: Sign-in activity from a Windows computer in São Paulo, Brazil on Jun 20, 2025. The earlier history does not show that kind of device or that country.',
    ],
    ['medium: An email address was added, changed or removed on Jun 21, 2025.'],
    'fine',
  ],
  instagram: [
    'not told',
    ['low: “Print Shop” still has access, but was last used on Feb 16, 2024.'],
    [
      'medium: Sign-in activity from a Windows computer on Jun 25, 2025. The earlier history does not show that kind of device.',
    ],
    ['medium: A phone number was added, changed or removed on Jun 26, 2025.'],
    ['low: The account is public: anyone can see its posts and followers.'],
  ],
  twitter: [
    'fine',
    [
      'high: “Thread Robot” can post as you and read your direct messages. It has had access since Oct 04, 2022, over two years.',
      'medium: “Scheduler” can post as you. It was connected on Jun 10, 2025.',
    ],
    [
      'medium: Sign-in activity from an Android device on Jun 24, 2025. The earlier history does not show that kind of device.',
    ],
    'fine',
    ['low: Your posts were made public on Jun 20, 2025.'],
  ],
  linkedin: [
    'not told',
    'not told',
    [
      'high: Sign-in activity from a Windows computer in Norway on Jun 23, 2025. The earlier history does not show that kind of device or that country.',
    ],
    ['medium: An email address was added, changed or removed on Jun 02, 2025.'],
    'not told',
  ],
  tiktok: ['not told', 'not told', 'fine', 'not told', ['low: The account is public: anyone can see its videos.']],
};

describe.each(SOCIAL_PLATFORMS)('%s', (platform) => {
  const paths = Object.keys(ARCHIVES[platform]);

  test('reports what its archive shows, and nothing private', async () => {
    const scan = await scanWith(platform);
    expect(outline(scan)).toEqual(EXPECTED[platform]);
    expect(scan).toMatchObject({ otherHandle: null, report: { madeAt: MADE_AT.toISOString() } });
    for (const secret of PRIVATE) expect(JSON.stringify(scan.report)).not.toContain(secret);
  });

  test('is the same inside a top folder, among __MACOSX entries', async () => {
    const files = Object.entries(ARCHIVES[platform]).flatMap(([path, content]) => [
      [`my export/${path}`, content],
      [`__MACOSX/my export/${path}`, '\0\x05'],
    ]);
    const scan = await scanArchive(await zipOf(Object.fromEntries(files)), { platform, username: HANDLE });
    expect(scan).toEqual(await scanWith(platform));
  });

  test.each(['', '{"broken', '{"new_shape": [{"a": 1}]}', 'x = [{"new": {}}]', 'null', '[1]'])(
    'tells nothing if every file is %j',
    async (text) => {
      const scan = await scanWith(platform, Object.fromEntries(paths.map((path) => [path, text])));
      expect(outline(scan)).toEqual(Array(5).fill('not told'));
      for (const { summary } of scan.report.topics) expect(summary).toMatch(/\w.*\.$/);
    },
  );
});

test('another handle is named, but not one that differs in case or in the dots that Facebook ignores', async () => {
  const other = async (platform: 'facebook' | 'instagram' | 'twitter' | 'tiktok', username: string) =>
    (await scanArchive(await zipOf(ARCHIVES[platform]), { platform, username })).otherHandle;
  expect(await other('facebook', 'RiverStone')).toBeNull();
  for (const platform of ['instagram', 'twitter', 'tiktok'] as const)
    expect(await other(platform, 'riverstone')).toBe(HANDLE);
});

describe('Meta', () => {
  test('a missing file is named as the reason', async () => {
    const apps = topicOf(await scanWith('facebook', { [FB_APPS]: undefined }), 'connected-apps');
    expect(apps).toMatchObject({ isTold: false, summary: 'The archive has no connected_apps_and_websites.json.' });
  });

  test('reads the older names, and keeps text that was never misencoded', async () => {
    const scan = await scanWith('facebook', {
      [FB_APPS]: undefined,
      'apps_and_websites/apps_and_websites.json': { installed_apps: [{ name: 'Café', added_timestamp: seconds(999) }] },
    });
    expect(topicOf(scan, 'connected-apps')?.findings).toMatchObject([{ key: 'app:café' }]);
  });

  test('reads lists in the label_values form', async () => {
    const app = (name: string) => [
      { label: 'Name', value: name },
      { label: 'Added time', timestamp_value: seconds(999) },
    ];
    const scan = await scanWith('facebook', { [FB_APPS]: [labelled(...app('One')), labelled(...app('Two'))] });
    expect(topicOf(scan, 'connected-apps')?.findings.map(({ key }) => key)).toEqual(['app:one', 'app:two']);

    const nested = labelled({ label: 'Apps', vec: [{ dict: app('One') }, { dict: app('Two') }] });
    expect(topicOf(await scanWith('facebook', { [FB_APPS]: nested }), 'connected-apps')?.isTold).toBe(false);
  });

  test('a translated setting or change is not told, while translated sign-ins are still read', async () => {
    const login = (days: number, agent: string) =>
      mapped({ 'IP-Adresse': `192.0.2.${days}`, Zeit: seconds(days), Benutzeragent: agent });
    const scan = await scanWith('instagram', {
      [IG_LOGINS]: { account_history_login_history: [login(200, AGENTS.iphone), login(5, AGENTS.windows)] },
      [IG_PROFILE]: { profile_user: [mapped({ 'Privates Konto': 'Falsch' })] },
      [IG_CHANGES]: { profile_profile_change: [mapped({ Geändert: 'Telefonnummer', Datum: seconds(3) })] },
    });
    expect(outline(scan).slice(2)).toEqual([EXPECTED.instagram[2], 'not told', 'not told']);
    expect(scan.details).toEqual({ 'sign-in:a windows computer': 'IP address: 192.0.2.5' });

    const twoFactor = {
      [`${FB_SECURITY}/two-factor_authentication.json`]: labelled({ label: 'Status', value: 'Deaktiviert' }),
    };
    expect(outline(await scanWith('facebook', twoFactor))[0]).toBe('not told');
  });

  test.each([0, 12345, 1e15, 'soon', null])(
    'a sign-in with the time %j keeps the rest from reading as clean',
    async (timestamp) => {
      const activity = { account_activity_v2: [...fbUsual, { ...fbUsual[0], timestamp }] };
      const scan = await scanWith('facebook', { [`${FB_SECURITY}/account_activity.json`]: activity });
      expect(topicOf(scan, 'sign-ins')).toMatchObject({
        isTold: false,
        summary: '1 entry in account_activity.json could not be understood.',
      });
    },
  );

  test('a finding in a partly understood file is reported, with the doubt', async () => {
    const apps = { installed_apps_v2: [fbApp('Old', 999), fbApp('Odd', 5, 'suspendu')] };
    const topic = topicOf(await scanWith('facebook', { [FB_APPS]: apps }), 'connected-apps');
    expect(topic).toMatchObject({ isTold: true, isPartial: true, findings: [{ key: 'app:old' }] });
    expect(topic?.summary).toContain('There may be more. 1 entry');
  });
});

describe('Twitter', () => {
  test('a script is never run', async () => {
    const scan = await scanWith('twitter', { 'data/device-token.js': 'window.x = [globalThis.wasRun = true]' });
    expect(topicOf(scan, 'sign-ins')?.isTold).toBe(false);
    expect(globalThis).not.toHaveProperty('wasRun');
  });

  test('a missing part, an empty history and no phone are not told', async () => {
    const scan = await scanWith('twitter', {
      'data/connected-application.js': undefined,
      'data/connected-application-part1.js': script('connected_application', [xApp('Reader', 5, ['read'])], 1),
      'data/protected-history.js': script('protected_history', []),
      'data/ni-devices.js': script('ni_devices', []),
    });
    expect(scan.report.topics.map(({ isTold }) => isTold)).toEqual([false, false, true, true, false]);
  });

  test("the manifest's date counts for more than the zip's", async () => {
    expect(await scanWith('twitter', {}, { lastModDate: new Date() })).toEqual(await scanWith('twitter'));
  });
});

describe('LinkedIn', () => {
  test.each([
    [undefined, 'The archive has no Logins.csv.'],
    ['Login Date,User Agent\n', 'Logins.csv has no entries.'],
  ])('challenges alone do not clear the sign-ins (%#)', async (logins, summary) => {
    const challenges = String(ARCHIVES.linkedin['Security Challenges.csv'])
      .replace('Norway', 'United Kingdom')
      .replace(AGENTS.windows, AGENTS.iphone);
    const scan = await scanWith('linkedin', { 'Logins.csv': logins, 'Security Challenges.csv': challenges });
    expect(topicOf(scan, 'sign-ins')).toMatchObject({ isTold: false, summary });
  });

  test('a date that could be either way round is not guessed', async () => {
    const scan = await scanWith('linkedin', {
      'Email Addresses.csv': 'Email Address;Updated On\na@example.com;02/06/2025',
    });
    expect(topicOf(scan, 'contact-changes')?.summary).toBe('1 entry in Email Addresses.csv could not be understood.');
  });
});

describe('TikTok', () => {
  const scanBare = (data: object) =>
    scanArchive(new Blob([JSON.stringify(data)]), { platform: 'tiktok', username: HANDLE });

  test('the bare file is read, and judged from its newest record', async () => {
    const scan = await scanBare(tiktokData);
    expect(outline(scan)).toEqual(EXPECTED.tiktok);
    expect(scan).toMatchObject({ asOf: seconds(1) * 1000, report: { madeAt: null } });
  });

  test('the older sections are found, and a null list is not told', async () => {
    const scan = await scanBare({
      Activity: { 'Login History': { LoginHistoryList: null } },
      'App Settings': { Settings: { SettingsMap: { 'Private Account': 'Enabled' } } },
    });
    expect(outline(scan).slice(2)).toEqual(['not told', 'not told', 'fine']);
  });
});
