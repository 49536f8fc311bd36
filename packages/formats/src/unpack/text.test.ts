import { describe, expect, it } from 'vitest';
import { itemsOf, read, zipOf } from '../../testing/foreign-files.ts';

const HEADER = 'name,url,username,password,note\n';
const tableWith = (password) => Buffer.concat([Buffer.from(`${HEADER}Mail,,ana,`), password, Buffer.from('-58,\n')]);
const RUSSIAN = tableWith(Buffer.from('b8e6e8ea', 'hex'));
const JAPANESE = tableWith(Buffer.from('955c8e86', 'hex'));
const UNMARKED = Buffer.from(`${HEADER}Mail,,ana,plain-58,\n`, 'utf16le');

describe('an export that is not UTF-8', () => {
  it.each([
    ['Russian', RUSSIAN, 'windows-1251', 'ёжик-58'],
    ['Japanese', JAPANESE, 'shift_jis', '表紙-58'],
    ['UTF-16 with no mark', UNMARKED, 'utf-16le', 'plain-58'],
    ['alone in a zip', zipOf({ 'a.csv': RUSSIAN }), 'windows-1251', 'ёжик-58'],
    ['among others in a zip', zipOf({ 'a.csv': `${HEADER}Bus,,bo,x,`, 'b.csv': RUSSIAN }), 'windows-1251', 'ёжик-58'],
  ])('gives nothing until its encoding is named: %s', async (_, file, encoding, password) => {
    await expect(read(file)).rejects.toMatchObject({ code: 'needs-encoding' });
    expect((await itemsOf(file, { encoding })).at(-1).password).toBe(password);
  });

  it('previews its words in each encoding that fits, however late they come', async () => {
    const { message, details } = await read(Buffer.concat([Buffer.alloc(1e5, 'a'), RUSSIAN])).catch((error) => error);
    const words = Object.fromEntries(details.previews.map(({ encoding, words }) => [encoding, words]));
    expect(words).toMatchObject({ 'windows-1251': ['ёжик'], 'windows-1252': ['¸æèê'] });
    expect(words).not.toHaveProperty('shift_jis');
    expect(message).toBe('This file is not UTF-8 text.');
  });

  it('is refused for good if it is not text in the named encoding either', async () => {
    await expect(read(UNMARKED, { encoding: 'windows-1252' })).rejects.toThrow(/not text, nor any export/);
    await expect(read(Buffer.from('%PDF-1.7\n%\xe2\xe3', 'latin1'))).rejects.toThrow(/a document/);
  });
});
