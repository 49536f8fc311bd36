import { expect, it } from 'vitest';
import { findThreat, isAsStrong, isSameCopy } from './same-file.ts';

let scans = 0;
const browser = (file_path, more) => ({
  source: 'browser',
  device_id: 'chrome',
  computer_id: null,
  scan_id: ++scans,
  modified_at: 1,
  disk: null,
  file_path,
  ...more,
});
const command = (path, more) => browser(path, { source: 'command', device_id: 'cron', computer_id: 'pc', ...more });
const isOne = (first, second) => findThreat(second, [{ ...first, threat_id: 'a' }]) === 'a';

it.each([
  ['a folder and the file by itself', browser('Downloads/x'), browser('x')],
  ['a folder and its parent', browser('Downloads/x'), browser('me/Downloads/x')],
  ['the browser and the command', browser('Downloads/x'), command('/home/me/Downloads/x')],
  ['the same on Windows', browser('Downloads/x'), command('C:\\Users\\me\\Downloads\\x')],
  ['two spellings of one name', browser('caf\u00e9'), command('/cafe\u0301')],
  ['a sign-in and a credential', command('/x'), command('/x', { device_id: 'login', modified_at: 2 })],
])('takes as one file, which is gone for both: %s', (_, a, b) => {
  expect([isOne(a, b), isOne(b, a), isSameCopy(a, b)]).toEqual([true, true, true]);
});

it.each([
  ['two folders of one name', browser('Downloads/x'), browser('Downloads/x', { modified_at: 2 })],
  ['two browsers', browser('Downloads/x'), browser('Downloads/x', { device_id: 'firefox' })],
  ['two disks', command('/mnt/x', { disk: 'a' }), command('/mnt/x', { disk: 'b' })],
  ['a file of unknown time', browser('x', { modified_at: null }), command('/x')],
])('lists once, but clears one by one: %s', (_, a, b) => {
  expect([isOne(a, b), isOne(b, a), isSameCopy(a, b)]).toEqual([true, true, false]);
});

it.each([
  ['two folders', browser('a/x'), browser('b/x')],
  ['two names', browser('x'), browser('xx')],
  ['two times', browser('Downloads/x'), command('/Downloads/x', { modified_at: 2 })],
  ['two computers', command('/x'), command('/x', { computer_id: 'laptop' })],
  ['two whole paths', command('/a/x'), command('/backup/a/x')],
  ['two files of one scan', browser('a/x', { scan_id: 0 }), browser('a/a/x', { scan_id: 0 })],
])('keeps copies apart: %s', (_, a, b) => {
  expect([isOne(a, b), isOne(b, a)]).toEqual([false, false]);
});

it('lets no engine overrule another kind, or itself with older signatures', () => {
  const basic = { kind: 'basic', signatureDate: null, addedRuleFiles: 0 };
  const [none, older, newer] = [null, '2030-01-01', '2030-02-01'].map((signatureDate) => ({
    ...basic,
    kind: 'clamav',
    signatureDate,
  }));
  const overruled = (engine) => [basic, none, older, newer].filter((finder) => isAsStrong(engine, finder));
  expect([basic, none, older].map(overruled)).toEqual([[basic], [none], [none, older]]);
});
