import { expect, it } from 'vitest';
import { siteNameOf } from './site-name.ts';

it.each([
  ['https://github.com/login?return_to=%2F', 'GitHub'],
  [' www.amazon.co.uk/ap/signin ', 'Amazon'],
  ['HTTPS://ACCOUNTS.GOOGLE.COM', 'Google'],
  ['secure.bankofamerica.com', 'Bank of America'],
  ['https://www.att.com', 'AT&T'],
  ['https://store.steampowered.com/login', 'Steam'],
  ['https://paypal.com.example.net/', 'Example'],
  ['https://paypal.com@example.net/', 'Example'],
  ['https://pay-pal.com', 'Pay-pal'],
  ['https://constructor.com', 'Constructor'],
  ['https://paypal.github.io', 'paypal.github.io'],
  ['https://pаypal.com', 'xn--pypal-4ve.com'],
  ['https://www.gov.uk', 'gov.uk'],
  ['192.168.1.1:8080', '192.168.1.1'],
  ['http://nas.local:5000', 'nas.local'],
])('names %s %s', async (address, name) => {
  expect(await siteNameOf(address)).toBe(name);
});

it.each([
  '',
  'My Bank',
  'Bank',
  'Node.js',
  '1234',
  '1',
  '1.1',
  'ada@gmail.com',
  'javascript:alert(1)',
  'android://a.com',
])('does not take “%s” for a site', async (text) => {
  expect(await siteNameOf(text)).toBeUndefined();
});
