import { createHash, randomBytes } from 'node:crypto';
import { gzipSync } from 'node:zlib';
import { openChecker } from '@holdfast/file-checks';
import { nodeThreads } from '@holdfast/file-checks/node';
import { EXPORT_FORMATS, flatten, writeExport, writeItemsJson } from '@holdfast/formats';
import { describe, expect, it, onTestFinished } from 'vitest';
import { malwareAlertsOf, sameVerdict, scanInMemory } from '../support/antivirus.ts';
import * as samples from '../support/antivirus-samples.ts';
import { useServer } from '../support/in-process.ts';
import { useScanningDevice } from '../support/scanning-device.ts';

const { EICAR, EICAR_SHA256, compoundFile, macro, pdf, windowsProgram, wordFile, zip } = samples;
const TEXT = Buffer.from('An ordinary letter.');

const server = useServer();
const { device, api } = useScanningDevice(server);

const verdictsFor = async (files) => (await scanInMemory(api, files)).words;

const malwareAlerts = () => malwareAlertsOf(server, device);

describe('the basic checks', () => {
  it('find the test file, however it is saved or packed', async () => {
    const zipped = await zip({ 'letter.txt': TEXT, '../deep/eicar.com': EICAR });
    const files = {
      'eicar.com': EICAR,
      'line end.txt': Buffer.from(`\ufeff${EICAR}\r\n`),
      'utf-16.txt': Buffer.from(`\ufeff${EICAR}\r\n`, 'utf16le'),
      'eicar.zip': zipped,
      'twice.zip': await zip({ 'inner.zip': zipped }),
      'eicar.gz': gzipSync(EICAR),
      'behind.png': Buffer.concat([samples.picture(8), zipped]),
      'beside a secret.zip': await zip({ 'a.zip': await zip({ a: TEXT }, { password: 'x' }), b: EICAR }),
      'attached.pdf': Buffer.from(`%PDF-1.4\n1 0 obj\n<< /Type /EmbeddedFile >>\nstream\n${EICAR}\nendstream\nendobj`),
    };
    const { scan, words, results } = await scanInMemory(api, files);
    expect(words).toEqual(sameVerdict(files, 'EICAR-Test-File'));
    expect(results['eicar.com']).toMatchObject({ fileHash: EICAR_SHA256, inside: null });
    expect(results['twice.zip'].inside).toBe('inner.zip › ../deep/eicar.com');
    expect(results['eicar.zip'].fileHash).toBe(createHash('sha256').update(zipped).digest('hex'));
    expect(scan).toMatchObject({ status: 'completed', threatsFound: 9, filesScanned: 9, engine: { kind: 'basic' } });
  });

  it('find programs that are named as documents', async () => {
    const starts = ['7f454c46', 'cefaedfe', 'cffaedfe', 'cafebabe', '4c00000001140200'];
    const names = ['a/Invoice.PDF', 'photo.jpg.exe', 'bill.pdf      .scr', 'report.docx. ', 'cv\u202efdp.exe'];
    const files = {
      ...Object.fromEntries(names.map((name) => [name, windowsProgram()])),
      ...Object.fromEntries(starts.map((hex) => [`${hex}.png`, Buffer.from(hex.padEnd(1024, '0'), 'hex')])),
      'mail.zip': await zip({ 'invoice.pdf': windowsProgram() }),
    };
    expect(await verdictsFor(files)).toEqual(sameVerdict(files, 'Disguised-Program'));
  });

  it('find macros that run by themselves, in their compressed source', async () => {
    const hidden = samples.vbaModule("' Open the Auto part\r\nPrivate Sub _\r\n  AutoOpen()\r\nEnd Sub");
    expect(hidden.includes('AutoOpen')).toBe(false);
    const files = {
      'old.doc': compoundFile({ 'Macros/VBA/ThisDocument': hidden }),
      'old.xls': compoundFile({ '_VBA_PROJECT_CUR/VBA/ThisWorkbook': macro('Workbook_Open') }),
      'new.docm': await wordFile('', {
        'word/renamed.dat': compoundFile({ 'VBA/ThisDocument': macro('document_open') }),
      }),
    };
    expect(await verdictsFor(files)).toEqual(sameVerdict(files, 'Auto-Running-Macro'));
  });

  it('find launch actions in PDFs', async () => {
    const files = {
      'plain.pdf': pdf({ catalog: '/OpenAction << /S /Launch /F (calc.exe) >>' }),
      'escaped.pdf': pdf({ catalog: '/OpenAction <</#53 % x\n/#4Caun#63h/F(calc.exe)>>' }),
      'packed.pdf': pdf({ packed: '<< /S/Launch /F (calc.exe) >>' }),
    };
    expect(await verdictsFor(files)).toEqual(sameVerdict(files, 'PDF-Launch-Action'));
  });

  it('flag nothing among ordinary documents and pictures', async () => {
    const files = await samples.ordinaryFiles();
    expect(await verdictsFor(files)).toEqual(sameVerdict(files, 'clean'));
    expect(await malwareAlerts()).toEqual([]);
  });

  it('never call a file clean that they could not see into', async () => {
    const whole = await zip({ 'a.bin': randomBytes(500) });
    const understated = await zip({ a: Buffer.alloc(100_000) }, { dataDescriptor: false, zip64: false });
    understated.writeUInt32LE(10, understated.indexOf('PK\x01\x02') + 24);
    const expected = {
      encrypted: {
        'aes.zip': await zip({ 'eicar.com': EICAR }, { password: 'secret' }),
        'inner.zip': await zip({ 'a.zip': await zip({ a: EICAR }, { password: 'secret', zipCrypto: true }) }),
        'locked.pdf': pdf({ trailer: '/Encrypt 9 0 R' }),
        'locked.docx': compoundFile({ EncryptedPackage: randomBytes(5000) }),
        'locked.doc': compoundFile({ WordDocument: Buffer.alloc(64).fill(1, 11, 12) }),
        'locked.xls': compoundFile({ Workbook: Buffer.from('0908020000062f000000'.padEnd(128, '0'), 'hex') }),
        'notes.age': Buffer.from('age-encryption.org/v1\n-> scrypt'),
      },
      'over-limits': {
        'deep.zip': await samples.nested(EICAR, 12),
        'bomb.gz': Buffer.concat(Array(200).fill(gzipSync(Buffer.alloc(1 << 20)))),
      },
      unsupported: { 'a.7z': Buffer.from('377abcaf271c0004', 'hex'), 'a.rar': Buffer.from('Rar!\x1a\x07\0') },
      damaged: {
        'cut.zip': whole.subarray(0, 300),
        'flipped.zip': Buffer.from(whole).fill(0, 200, 210),
        'understated.zip': understated,
        'cut.doc': compoundFile({ WordDocument: randomBytes(9000) }).subarray(0, 100),
      },
    };
    for (const [reason, files] of Object.entries(expected)) {
      const { scan, words } = await scanInMemory(api, files);
      expect(words).toEqual(sameVerdict(files, reason));
      expect(scan).toMatchObject({ filesScanned: 0, filesNotScanned: Object.keys(files).length });
    }
  });
});

describe('the search before an upload', () => {
  it('holds back our own files, however they are saved or packed, and nothing else', async () => {
    const checker = openChecker(nodeThreads, null);
    onTestFinished(checker.close);
    const reasonsFor = async (files) => {
      const screen = ([name, text]) =>
        checker.screen({ path: name, contents: Buffer.from(text), isPrivate: false }).then((reason) => [name, reason]);
      return Object.fromEntries(await Promise.all(Object.entries(files).map(screen)));
    };
    const items = [{ item: { type: 'note', siteName: 'Safe', notes: '1234' } }];
    const saved = { version: 1, server: 'https://vault.example.test', username: 'ann', token: 'secret' };
    const own = {
      device: JSON.stringify(saved, null, 2),
      sorted: JSON.stringify(saved, Object.keys(saved).sort()),
      key: 'Mine is 0123-4567-89AB-CDEF-GHJK-MNPQ-RSTV-WXYZ',
      retitled: 'Name,Password,Holdfast Type\nBank,1234,login',
      items: writeItemsJson(items),
      flat: JSON.stringify({ items: items.map(flatten) }),
    };
    for (const [format, { isEncrypted }] of Object.entries(EXPORT_FORMATS))
      if (!isEncrypted) own[format] = Buffer.from((await writeExport(format, items)).bytes).toString();
    const files = { sealed: 'HOLDFAST\0\x01\x01', kdbx: Buffer.from('03d9a29a67fb4bb5', 'hex') };
    for (const [name, text] of Object.entries(own)) {
      files[name] = text;
      files[`${name} in UTF-16`] = Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`, 'utf16le');
      files[`${name} in a zip`] = await zip({ a: TEXT, 'inner.zip': await zip({ b: text }) });
      files[`${name} in a gzipped tar`] = gzipSync(`${'a'.padEnd(257, '\0')}${'ustar'.padEnd(255, '\0')}${text}`);
    }
    expect(await reasonsFor(files)).toEqual(sameVerdict(files, 'private'));
    expect(await reasonsFor({ deep: await samples.nested(own.key, 12) })).toEqual({ deep: 'over-limits' });
    const others = { ...(await samples.ordinaryFiles()), EICAR, id: crypto.randomUUID().toUpperCase() };
    expect(await reasonsFor(others)).toEqual(sameVerdict(others, null));
  });
});
