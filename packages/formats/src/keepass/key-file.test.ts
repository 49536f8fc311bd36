import { createHash } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { document, entry, passphrase, version3, version4 } from '../../testing/keepass-files.ts';
import { readExport } from '../read.ts';
import { keyInFile } from './key-file.ts';

const sha256 = (bytes) => createHash('sha256').update(bytes).digest();
const KEY = sha256('key');
const HEX = KEY.toString('hex').toUpperCase();
const keyXml = (version, data, attributes = '') =>
  `<?xml version="1.0" encoding="utf-8"?>\r\n<KeyFile><Meta><Version>${version}</Version></Meta><Key><Data${attributes}>${data}</Data></Key></KeyFile>`;
const VERSION_2 = keyXml(
  '2.0',
  HEX.replace(/.{8}/g, '\n\t$& '),
  ` Hash="${sha256(KEY).toString('hex', 0, 4).toUpperCase()}"`,
);
const keyOf = async (file) => Buffer.from(await keyInFile(new Uint8Array(Buffer.from(file))));

describe('a key file', () => {
  it.each([
    ['XML 1.0', keyXml('1.00', KEY.toString('base64'))],
    ['XML 2.0', VERSION_2],
    ['XML with a byte-order mark', `\ufeff${VERSION_2}`],
    ['32 bytes', KEY],
    ['64 hex digits', HEX],
  ])('of %s holds its key', async (_, file) => {
    expect(await keyOf(file)).toEqual(KEY);
  });

  it.each([`${HEX}\n`, 'z'.repeat(64), '<svg><Data>AAAA</Data></svg>', Buffer.of(0xff, 0xd8)])(
    'of any other kind is hashed',
    async (file) => {
      expect(await keyOf(file)).toEqual(sha256(file));
    },
  );

  it('is refused if it fails its own check, or is of a later version', async () => {
    await expect(keyOf(VERSION_2.replace(HEX.slice(0, 8), '00000000'))).rejects.toThrow(/damaged or mistyped/);
    await expect(keyOf(keyXml('3.0', HEX))).rejects.toThrow(/version/);
  });
});

describe.each([
  ['3.1', (xml, credentials) => version3(xml, undefined, credentials)],
  ['4', (xml, credentials) => version4(() => xml, undefined, credentials)],
])('KDBX %s with a key file', (_, make) => {
  const lockedWith = (secret) => make(document(entry({ Password: 'pw' })), { passphrase: secret, fileKey: KEY });
  const keyFile = Buffer.from(VERSION_2);

  it.each([passphrase, '', undefined])('opens with the passphrase %j', async (secret) => {
    const { entries } = await readExport(await lockedWith(secret), { passphrase: secret ?? '', keyFile });
    expect(entries[0].item.password).toBe('pw');
  });

  it('says what may be missing or wrong', async () => {
    const file = await lockedWith(passphrase);
    await expect(readExport(file, { passphrase })).rejects.toThrow(/If it has a key file/);
    await expect(readExport(file, { keyFile })).rejects.toThrow(/If it has a passphrase/);
    await expect(readExport(file, { passphrase, keyFile: Buffer.from('other') })).rejects.toThrow(
      /and key file do not/,
    );
  });
});
