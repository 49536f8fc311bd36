import { expect, it } from 'vitest';
import { recheckSelection, rememberThreats } from './recheck.ts';

/** A picked file, whose reading fails with `error` once that is set. */
function picked(path, lastModified = 1) {
  const read = async () => (file.error ? Promise.reject(new DOMException('', file.error)) : new ArrayBuffer(1));
  const file = { name: path.split('/').at(-1), size: 1, lastModified, slice: () => ({ arrayBuffer: read }) };
  return { path, file };
}

const PATH = 'Downloads/mail/x.com';
const THREAT = { verdict: 'threat', fileHash: 'evil' };

function firstScan(threatFiles = new Map()) {
  const files = [picked(PATH), picked('Downloads/notes.txt')];
  rememberThreats(threatFiles, files, new Map([[PATH, [THREAT]]]));
  return { threatFiles, threat: files[0].file, notes: files[1].file };
}

async function rescan(threatFiles, files, findings = new Map()) {
  const sighting = { id: 'x', filePath: PATH, fileHash: 'evil', modifiedAt: 1 };
  const { proved, unconfirmed } = await recheckSelection([sighting], { files, findings, threatFiles });
  return proved.length > 0
    ? 'clears'
    : unconfirmed.length > 0
      ? `asks if ${unconfirmed[0].clearances[0].outcome}`
      : 'keeps';
}
const NOTES = [picked('Downloads/notes.txt')];

it('clears a file that has left its folder, and keeps it while it is there, however alike the folders look', async () => {
  const { threatFiles, threat } = firstScan();
  expect(await rescan(threatFiles, NOTES)).toBe('keeps');
  expect(await rescan(threatFiles, [...NOTES, picked(PATH, 2)])).toBe('keeps');
  threat.error = 'NotFoundError';
  expect(await rescan(threatFiles, NOTES)).toBe('clears');
  expect(await rescan(threatFiles, [picked('Home/Downloads/notes.txt')])).toBe('clears');
  expect(await rescan(threatFiles, [picked('Desktop/notes.txt')])).toBe('keeps');
  firstScan(threatFiles);
  expect(await rescan(threatFiles, NOTES), 'with a copy in a second folder').toBe('keeps');
});

it('asks where it has no proof: in a new tab, of a changed file, and of an unplugged disk', async () => {
  expect(await rescan(new Map(), NOTES)).toBe('asks if gone');
  expect(await rescan(new Map(), [picked('mail/notes.txt')])).toBe('asks if gone');
  const { threatFiles, threat, notes } = firstScan();
  threat.error = 'NotReadableError';
  expect(await rescan(threatFiles, [...NOTES, picked(PATH, 2)])).toBe('asks if clean');
  threat.error = notes.error = 'NotFoundError';
  expect(await rescan(threatFiles, NOTES)).toBe('asks if gone');
});

it.each([THREAT, { verdict: 'not-scanned' }])(
  'does not even ask of a file whose verdict is $verdict',
  async (verdict) => {
    expect(await rescan(new Map(), [picked(PATH)], new Map([[PATH, [verdict]]]))).toBe('keeps');
  },
);
