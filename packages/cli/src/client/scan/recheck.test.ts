import fs from 'node:fs';
import path from 'node:path';
import { removeFolder, tempFolder } from '@holdfast/service-kit/testing';
import { afterEach, beforeEach, expect, it } from 'vitest';
import { listFiles, stampAt } from './list-files.ts';
import { findClearances } from './recheck.ts';

let home, file, sighting;
beforeEach(() => {
  home = fs.realpathSync(tempFolder());
  file = path.join(home, 'Downloads/mail/x.com');
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(file, 'evil');
  sighting = { id: 'x', filePath: file, fileHash: 'evil', ...stampAt(Buffer.from(file)) };
});
afterEach(() => removeFolder(home));

function outcomeOf(root, findings = {}, seen = sighting) {
  const roots = [Buffer.from(path.join(home, root))];
  const byPath = Object.entries(findings).map(([name, verdict]) => [path.join(home, name), [verdict]]);
  return findClearances([seen], { roots, files: listFiles(roots, ''), findings: new Map(byPath) })[0]?.outcome;
}
const UNREADABLE = { verdict: 'not-scanned', reason: 'unreadable' };

it('goes by the verdict on the file that is there now', () => {
  const given = (verdict) => outcomeOf('Downloads', { 'Downloads/mail/x.com': verdict });
  expect(outcomeOf('Downloads')).toBe('clean');
  expect(given({ verdict: 'threat', fileHash: 'other' })).toBe('gone');
  expect(given({ verdict: 'threat', fileHash: 'evil' })).toBeUndefined();
  expect(given(UNREADABLE)).toBeUndefined();
});

it('calls a file gone only if the scan could see where it was', () => {
  fs.rmSync(path.dirname(file), { recursive: true });
  fs.mkdirSync(path.join(home, 'Down'));
  expect([outcomeOf(''), outcomeOf('Downloads')]).toEqual(['gone', 'gone']);
  expect(outcomeOf('Down')).toBeUndefined();
  expect(outcomeOf('Downloads', { 'Downloads/mail': UNREADABLE })).toBeUndefined();
});

it('clears nothing that was on another disk at the same path', () => {
  const elsewhere = { ...sighting, disk: '0123456789abcdef' };
  expect(outcomeOf('Downloads', {}, elsewhere)).toBeUndefined();
  fs.rmSync(file);
  expect(outcomeOf('Downloads', {}, elsewhere)).toBeUndefined();
});
