import { expect, it } from 'vitest';
import { itemsOf, read, zipOf } from '../testing/foreign-files.ts';
import { document, entry } from '../testing/keepass-files.ts';

const HEADER = 'name,url,username,password\n';
const times = (count, value) => Array(count).fill(value);
const bitwarden = (items, folders = []) => ({ encrypted: false, folders, items });
const withHistory = (length, versions) =>
  bitwarden([{ type: 1, name: 'a', notes: 'n'.repeat(length), passwordHistory: times(versions, { password: 'p' }) }]);

it.each([
  ['500,000 rows', () => zipOf({ 'a.csv': HEADER + '\n'.repeat(600_000) })],
  ['500,000 rows', () => HEADER + '""\r'.repeat(600_000)],
  ['2,000 columns', () => HEADER + ','.repeat(100_000)],
  ['5,000,000 characters in one value', () => `${HEADER}"${'""\r'.repeat(2e6)}"`],
  ['4,000,000 escaped characters', () => HEADER + `"${'""'.repeat(1e6)}"\n`.repeat(5)],
  ['200,000 items', () => bitwarden(times(200_001, 0))],
  ['10,000,000 JSON values', () => `[${'[],'.repeat(5e6)}[]]`],
  ['200 levels', () => '['.repeat(201)],
  ['2,000 characters in the name', () => bitwarden([{ folderId: 'f' }], [{ id: 'f', name: 'f'.repeat(2001) }])],
  ['2,000 characters in the name', () => document(`<Group><Name>${'a'.repeat(2001)}</Name>${entry({})}</Group>`)],
  ['10,000 fields', () => withHistory(1, 10_001)],
  ['64,000,000 characters of text', () => withHistory(100_000, 700)],
  ['64,000,000 characters of text', () => zipOf({ 'a.json': withHistory(1e5, 400), 'b.json': withHistory(1e5, 400) })],
  ['6,000,000 XML elements', () => document('<a/>'.repeat(6e6))],
])('refuses a file with more than %s (%#)', async (limit, make) => {
  await expect(read(make())).rejects.toMatchObject({ code: 'file-too-large', message: expect.stringContaining(limit) });
});

it('counts no separator, line end or bracket that is inside a value', async () => {
  const notes = `\\"${'[,\r'.repeat(3000)}`;
  const table = `name,url,username,password,note\nBus,,,,"${notes.replace('"', '""')}"\n`;
  for (const file of [table, bitwarden([{ name: 'Bus', notes }])]) expect((await itemsOf(file))[0].notes).toBe(notes);
});
