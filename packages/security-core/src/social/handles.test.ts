import { expect, it } from 'vitest';
import { parseHandle } from './handles.ts';

it.each([
  ['facebook', ' Ada.Lovelace ', 'Ada.Lovelace'],
  ['facebook', 'ab', 'ab'],
  ['facebook', 'a'.repeat(100), 'a'.repeat(100)],
  ['facebook', 'https://www.facebook.com/ada.lovelace/about?ref=bookmarks#top', 'ada.lovelace'],
  ['facebook', 'de-de.facebook.com/ada.lovelace/posts/123', 'ada.lovelace'],
  ['facebook', 'HTTP://FB.COM/ada.lovelace', 'ada.lovelace'],
  ['facebook', 'm.facebook.com/profile.php?sk=about&id=100004123456789', '100004123456789'],
  ['facebook', 'facebook.com/people/Ada-Lovelace/100004123456789/', '100004123456789'],
  ['facebook', 'facebook.com/p/Ada-Lovelace-100004123456789/', '100004123456789'],
  ['twitter', '\u202a@Ada_L\u202c', 'Ada_L'],
  ['twitter', 'x.com/Ada_L?s=21&t=abc', 'Ada_L'],
  ['twitter', 'https://mobile.twitter.com/@Ada_L/status/20', 'Ada_L'],
  ['twitter', 'https://twitter.com/#!/Ada_L', 'Ada_L'],
  ['twitter', 'https://x.com/intent/follow?screen_name=Ada_L', 'Ada_L'],
  ['instagram', 'ada.example.com', 'ada.example.com'],
  ['instagram', '@tiktok.com', 'tiktok.com'],
  ['instagram', 'a'.repeat(31), 'a'.repeat(31)],
  ['instagram', 'https://www.instagram.com/ada._l/?igsh=MTIz', 'ada._l'],
  ['instagram', 'instagram.com/stories/ada_l/3141/', 'ada_l'],
  ['linkedin', 'ada-lovelace-1a2b3c', 'ada-lovelace-1a2b3c'],
  ['linkedin', 'https://fr.linkedin.com/in/ren%C3%A9e-l/details/skills/?locale=fr', 'renée-l'],
  ['linkedin', 'linkedin.com/mwlite/in/山田-太郎', '山田-太郎'],
  ['tiktok', 'tiktok.com/@ada.l', 'ada.l'],
  ['tiktok', 'https://m.tiktok.com/%40ada.l/video/7?lang=en', 'ada.l'],
])('reads %s %s', (platform, input, handle) => {
  expect(parseHandle(platform, input)).toMatchObject({ handle });
});

it.each([
  ['facebook', '', /at least 2 characters/],
  ['twitter', '@a', /at least 2 characters/],
  ['linkedin', 'a'.repeat(101), /at most 100 characters/],
  ['facebook', 'ada_lovelace', /on Facebook has only letters, digits and dots/],
  ['facebook', '.....', /only dots/],
  ['twitter', 'a'.repeat(16), /at most 15/],
  ['twitter', 'x.com/ada.l', /only letters, digits and underscores/],
  ['instagram', 'ada@example.com', /an email address/],
  ['tiktok', '<b>ada</b>', /only letters/],
  ['linkedin', 'Ada Lovelace', /only letters, digits and hyphens/],
  ['linkedin', 'linkedin.com/in/ada%00l', /only letters/],
  ['linkedin', 'linkedin.com/in/ren%C3', /cut short or mistyped/],
  ['twitter', 'https://', /cut short or mistyped/],
  ['twitter', 'https://netflix.com/ada', /not on Twitter/],
  ['facebook', 'https://facebook.com.example.org/ada.l', /not on Facebook/],
  ['facebook', 'https://facebook.com@example.org/ada.l', /not on Facebook/],
  ['instagram', 'www.instagram.com', /^That address has no username/],
  ...[
    ['facebook', 'facebook.com/share/p/1AbC/'],
    ['facebook', 'facebook.com/story.php?story_fbid=1&id=2'],
    ['facebook', 'facebook.com/profile.php'],
    ['facebook', 'https://fb.watch/abcde/'],
    ['twitter', 'x.com/i/status/20'],
    ['twitter', 't.co/AbC123'],
    ['instagram', 'instagram.com/p/C1a2b3/'],
    ['instagram', 'instagram.com/stories/highlights/17/'],
    ['linkedin', 'linkedin.com/company/example'],
    ['linkedin', 'linkedin.com/in/me/'],
    ['tiktok', 'https://vm.tiktok.com/ZMabc/'],
    ['tiktok', 'tiktok.com/t/ZTabc/'],
  ].map((link) => [...link, /a post, a share link or another page/]),
])('refuses %s %s', (platform, input, problem) => {
  expect(parseHandle(platform, input)).toEqual({ problem: expect.stringMatching(problem) });
});

it('names the platform that an address is really on', () => {
  expect(parseHandle('facebook', 'x.com/ada')).toEqual({
    problem: 'That address is on Twitter, not Facebook.',
    platform: 'twitter',
  });
});

it('gives every spelling of one account the same key, and no other account', () => {
  const key = (platform, input) => parseHandle(platform, input).key;
  expect(key('facebook', 'Ada.Love.lace')).toBe(key('facebook', 'fb.com/adalovelace'));
  expect(key('linkedin', 'RENE\u0301E')).toBe(key('linkedin', 'linkedin.com/in/ren%C3%A9e'));
  expect(key('instagram', 'ada.l')).not.toBe(key('instagram', 'adal'));
  expect(key('instagram', 'ada')).not.toBe(key('tiktok', 'ada'));
});
