import { SOCIAL_PLATFORMS, type SocialPlatform } from '@holdfast/contracts';
import { expect, test } from 'vitest';
import { ARCHIVES, FB_APPS, HANDLE, tiktokData } from '../../testing/archives.ts';
import { outline, scanWith, topicOf } from '../../testing/scan.ts';
import { virtualZip, zipBytes, zipOf } from '../../testing/zip.ts';
import { PLATFORM_NAMES, scanArchive, type ScanProgress } from '../index.ts';
import { MAX_ENTRIES, MAX_UNPACKED_BYTES, MiB } from '../limits.ts';

const scan = (blob: Blob, platform: SocialPlatform = 'facebook') => scanArchive(blob, { platform, username: HANDLE });
const bare = (text: string) => new Blob([text]);
const zeros = (bytes: number) => '0'.repeat(bytes);

const REFUSALS: [string, () => Blob | Promise<Blob>, RegExp, SocialPlatform?][] = [
  [
    'bytes that are not UTF-8',
    () => new Blob(['{"Profile":"', zeros(5000), Uint8Array.of(0xe9), '"}']),
    /cut off/,
    'tiktok',
  ],
  ['an empty file', () => bare(''), /file is empty/],
  ['an empty zip', () => zipOf({}), /no files in it/],
  ['a file that is no zip', () => bare('%PDF-1.7'), /not a zip archive/],
  ['one unpacked file', () => bare('{"installed_apps_v2": []}'), /without unpacking/],
  ['a cut-off zip', async () => (await zipOf(ARCHIVES.facebook)).slice(0, 1500), /cut off/],
  ['a cut-off TikTok file', () => bare(JSON.stringify(tiktokData).slice(0, 200)), /cut off/, 'tiktok'],
  ['other JSON', () => bare('{"items": []}'), /does not look like an archive from TikTok/, 'tiktok'],
  ["TikTok's bare file", () => bare(JSON.stringify(tiktokData)), /from TikTok, not Facebook/],
  ['an encrypted zip', () => zipOf(ARCHIVES.facebook, { password: 'x', zipCrypto: true }), /encrypted/],
  [
    'an HTML export',
    () =>
      zipOf({
        'start_here.html': '',
        'security_and_login_information/account_activity.html': '',
        'files/logo.png': '',
      }),
    /HTML export.*choose JSON/,
  ],
  ['an HTML page', () => bare('<!DOCTYPE html><p>'), /HTML export/],
  ['a TXT export', () => zipOf({ 'TikTok/Activity/Login History.txt': '' }), /TXT export.*choose JSON/, 'tiktok'],
  ['a part with only media', () => zipOf({ 'your_facebook_activity/posts/media/1.jpg': 'x' }), /several parts/],
  ["a part of Twitter's", () => zipOf({ 'Your archive.html': '', 'data/tweets.js': '' }), /several parts/, 'twitter'],
  ['a zip in a zip', () => zipOf({ 'facebook.zip': 'PK' }), /holds another zip/],
  ['some other zip', () => zipOf({ 'notes.md': '' }), /does not look like/],
  [
    'a bomb in a wanted file',
    () => virtualZip([{ path: FB_APPS, content: zeros(20 * MiB) }]).blob,
    /looks like a zip bomb/,
  ],
  [
    'a bomb and nothing else',
    () => virtualZip([{ path: 'a.bin', content: zeros(20 * MiB) }]).blob,
    /looks like a zip bomb/,
  ],
  [
    'a file over the limit',
    () => virtualZip([{ path: FB_APPS, zeros: MAX_UNPACKED_BYTES + 1 }]).blob,
    /limit of 64 MiB/,
  ],
  ['too many entries', () => virtualZip([{ path: FB_APPS, content: '' }], MAX_ENTRIES + 1).blob, /limit is 500,000/],
];

test.each(REFUSALS)('%s is refused with its cause', async (_, make, message, platform) => {
  await expect(scan(await make(), platform)).rejects.toMatchObject({
    name: 'ArchiveError',
    message: expect.stringMatching(message),
  });
});

test.each(SOCIAL_PLATFORMS)("%s's archive is named when given for any other platform", async (found) => {
  const blob = await zipOf(ARCHIVES[found]);
  for (const platform of SOCIAL_PLATFORMS.filter((each) => each !== found)) {
    await expect(scan(blob, platform)).rejects.toThrow(
      `from ${PLATFORM_NAMES[found]}, not ${PLATFORM_NAMES[platform]}`,
    );
  }
});

test('a bomb that declares a small size is stopped at that size', async () => {
  const { blob } = virtualZip([{ path: FB_APPS, content: zeros(100 * MiB), declaredSize: MiB }]);
  let unpacked = 0;
  const scanning = scanArchive(blob, { platform: 'facebook', username: HANDLE }, ({ done }) => (unpacked = done));
  await expect(scanning).rejects.toThrow('zip bomb');
  expect(unpacked).toBeLessThanOrEqual(MiB);
});

test('a file that fails its checksum is not told, and the others are', async () => {
  const bytes = await zipBytes(ARCHIVES.facebook, { level: 0 });
  bytes.write('Enabled" ', bytes.indexOf('Disabled"'));
  const result = await scan(new Blob([bytes]));
  expect(topicOf(result, 'two-factor')).toMatchObject({ isTold: false, summary: expect.stringContaining('damaged') });
  expect(outline(result).slice(1)).toEqual(outline(await scanWith('facebook')).slice(1));
});

test('of a ZIP64 archive over 4 GB, only the directory and the security files are read', async () => {
  const media = Array.from({ length: 4000 }, (_, index) => ({ path: `media/${index}.jpg`, zeros: MiB / 2 }));
  const files = Object.entries(ARCHIVES.facebook).map(([path, content]) => ({ path, content }));
  const { blob, bytesRead } = virtualZip([{ path: 'media/long.mp4', zeros: 4500 * MiB }, ...media, ...files]);
  const progress: ScanProgress[] = [];
  const result = await scanArchive(blob, { platform: 'facebook', username: HANDLE }, (step) => progress.push(step));

  expect(outline(result)).toEqual(outline(await scanWith('facebook')));
  expect(blob.size).toBeGreaterThan(6000 * MiB);
  expect(bytesRead()).toBeLessThan(MiB / 2);
  expect(progress[0]).toEqual({ step: 'listing', done: 2000, total: 4009 });
  expect(progress.at(-1)).toMatchObject({ step: 'reading', done: progress.at(-1)?.total });
});
