import { expect, it } from 'vitest';
import { isPublicName } from './public-name.ts';

it.each([
  'example.com',
  'Example.ORG.',
  '_dmarc.com',
  '_smtp._tls.example.co.za',
  'ada.github.io',
  'xn--e1afmkfd.xn--p1ai',
])('takes %s as public', (name) => expect(isPublicName(name)).toBe(true));

it.each([
  ...['localhost', 'printer.local', 'db.internal', 'mail.corp', 'nas.lan', 'example.test', 'example.com.internal.'],
  ...['nas.home.arpa', '1.2.0.192.in-addr.arpa', 'hidden.onion', '192.0.2.1', ''],
])('does not take %j as public', (name) => expect(isPublicName(name)).toBe(false));
