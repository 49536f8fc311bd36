import { parseTotp } from '@holdfast/vault-core/items';
import { describe, expect, it } from 'vitest';
import {
  aegis,
  blankJpeg,
  loadQrReader,
  pictureOf,
  png,
  sealedAegis,
  sealedTwoFas,
  SECRET,
  transferCode,
} from '../../testing/authenticator-files.ts';
import { itemsOf, read } from '../../testing/foreign-files.ts';
import { readExports } from '../read.ts';

/** Each login as its name, its username and the codes that it makes. */
const outline = ({ entries }) =>
  entries.map(({ item: { type, siteName, username, password, totp } }) => {
    expect([type, password]).toEqual(['login', undefined]);
    const { settings } = parseTotp(totp);
    if (!settings) return [siteName, username, 'none'];
    expect(settings.secret).toBe(SECRET);
    return [
      siteName,
      username,
      settings.steam ? 'Steam' : `${settings.algorithm} ${settings.digits} ${settings.period}`,
    ];
  });
const USUAL = 'SHA1 6 30';
const address = (label, more = '', kind = 'totp') => `otpauth://${kind}/${label}?secret=${SECRET}${more}`;

describe('a list of addresses', () => {
  it.each([
    [
      address('Caf%C3%A9:a%2Bb%40x.example', '&algorithm=sha512&digits=8&period=60'),
      'Café',
      'a+b@x.example',
      'SHA512 8 60',
    ],
    [address('Bus+Co%3A%20a+b', '&issuer=Bus+Co'), 'Bus Co', 'a+b', USUAL],
    [address('A:B:ana:root', '&issuer=A:B'), 'A:B', 'ana:root', USUAL],
    [address('ana', '&amp;issuer=Bus'), 'Bus', 'ana', USUAL],
    [address('Chat:why? #1 100%'), 'Chat', 'why? #1 100%', USUAL],
    [address('ana'), 'ana', 'ana', USUAL],
    [address('Games:ana', '', 'steam'), 'Games', 'ana', 'Steam'],
    [address('Bank:ana', '&counter=4', 'hotp'), 'Bank', 'ana', 'none'],
    [address('Yandex:ana', '&pin=GEZDGNA', 'yaotp'), 'Yandex', 'ana', 'none'],
    ['motp://Work:ana?secret=abcdef234567abcd', 'Work', 'ana', 'none'],
  ])('reads %s', async (line, ...expected) => {
    expect(outline(await read(line))).toEqual([expected]);
  });

  it('accounts for every line, however the lines are divided', async () => {
    const reading = await read(
      `My codes\r\n\r\n "${address('A:a')}" \r${address('B:b')},${address('C:c')}\notpauth://totp/D`,
    );
    expect(reading.entries.map(({ where, item }) => `${where} ${item.totp}`)).toEqual([
      `Line 3 ${address('A:a')}`,
      `Line 4 ${address('B:b')}`,
      `Line 4 ${address('C:c')}`,
    ]);
    expect(reading.skipped.map(({ where }) => where)).toEqual(['Line 1', 'Line 5']);
  });

  it('takes Ente’s notes, tags, pins and trash out of the address', async () => {
    const display = encodeURIComponent(JSON.stringify({ note: 'a&b', tags: ['Work'], pinned: true, trashed: true }));
    expect(await itemsOf(address('A:a', `&codeDisplay=${display}`))).toMatchObject([
      { totp: address('A:a'), notes: 'a&b', tags: ['Work'], favorite: true, deletedAt: expect.any(String) },
    ]);
    await expect(read({ kdfParams: {}, encryptedData: '' })).rejects.toThrow(/Ente.*Plain text/);
  });

  it('is not seen in a table that holds addresses', async () => {
    const note = `name,url,username,password,note\nA,,a,pw,"\n${address('A:a')}\n"`;
    expect(await itemsOf(note)).toMatchObject([{ password: 'pw' }]);
    await expect(read(`${address('A:a', '&issuer=A')},ana,pw`)).rejects.toMatchObject({ code: 'needs-mapping' });
  });
});

describe('Aegis', () => {
  const entry = (type, info) => ({ type, issuer: 'Bank', name: 'ana', info: { secret: SECRET, ...info } });
  const DB = {
    groups: [{ uuid: 'g', name: 'Work' }],
    entries: [
      { ...entry('totp', { algo: 'SHA256', digits: 7, period: 20 }), note: 'Safe', favorite: true, groups: ['g'] },
      entry('steam', { algo: 'SHA1', digits: 5, period: 30 }),
      entry('hotp', { algo: 'SHA1', digits: 6, counter: 9 }),
      entry('motp', { algo: 'MD5', digits: 6, period: 10, pin: '0012' }),
      entry('yandex', { algo: 'SHA256', digits: 8, period: 30, pin: '1234' }),
      entry('totp2', {}),
    ],
  };

  it.each([aegis(DB), sealedAegis(DB, 'öpen')])(
    'gives right codes or none, and names the other kinds',
    async (file) => {
      const reading = await read(file, { passphrase: 'öpen' });
      expect(outline(reading).map((each) => each[2])).toEqual(['SHA256 7 20', 'Steam', 'none', 'none', 'none', 'none']);
      expect(reading.entries.map(({ item }) => item).slice(0, 4)).toMatchObject([
        { siteName: 'Bank', username: 'ana', notes: 'Safe', favorite: true, tags: ['Work'] },
        {},
        { totp: expect.stringContaining('counter=9') },
        { totp: expect.stringContaining('pin=0012') },
      ]);
      expect(reading.warnings.join()).toMatch(/HOTP.*mOTP.*Yandex/);
    },
  );

  it.each([
    ['passphrase-required', sealedAegis(DB, 'open'), undefined],
    ['wrong-passphrase', sealedAegis(DB, 'open'), 'shut'],
    ['unreadable-file', { ...sealedAegis(DB, 'open'), db: 'AAAA' }, 'open'],
    ['unreadable-file', sealedAegis(DB, 'open', { n: 17 }), 'open'],
    ['too-costly', sealedAegis(DB, 'open', { n: 2 ** 24 }), 'open'],
    ['too-costly', sealedAegis(DB, 'open', { n: 2, r: 2 ** 20 }), 'open'],
    ['too-costly', sealedAegis(DB, 'open', { p: 1e6 }), 'open'],
  ])('refuses with %s', async (code, file, passphrase) => {
    await expect(read(file, { passphrase })).rejects.toMatchObject({ code });
  });
});

describe('2FAS', () => {
  const service = (otp) => ({ name: 'Bank', secret: SECRET, groupId: 'g', otp: { account: 'ana', ...otp } });
  const FILE = {
    schemaVersion: 4,
    groups: [{ id: 'g', name: 'Work' }],
    services: [
      service({ digits: null }),
      service({ tokenType: 'TOTP', algorithm: 'SHA512', digits: 8, period: 60 }),
      service({ tokenType: 'STEAM', digits: 5 }),
      service({ tokenType: 'HOTP', counter: 3 }),
      service({ algorithm: 'SHA384' }),
    ],
  };
  const SEALED = sealedTwoFas(FILE, 'öpen');

  it.each([FILE, SEALED])('gives right codes or none', async (file) => {
    const reading = await read(file, { passphrase: 'öpen' });
    expect(outline(reading).map((each) => each[2])).toEqual([USUAL, 'SHA512 8 60', 'Steam', 'none', 'none']);
    expect(reading.entries[0].item).toMatchObject({ siteName: 'Bank', username: 'ana', tags: ['Work'] });
  });

  it('tells a wrong password from damage', async () => {
    await expect(read(SEALED)).rejects.toMatchObject({ code: 'passphrase-required' });
    await expect(read(SEALED, { passphrase: 'shut' })).rejects.toMatchObject({ code: 'wrong-passphrase' });
    const damaged = { ...SEALED, servicesEncrypted: SEALED.servicesEncrypted.slice(4) };
    await expect(read(damaged, { passphrase: 'öpen' })).rejects.toThrow(/damaged/);
  });
});

describe('Google Authenticator', () => {
  const part = (index) => transferCode([{ name: `user${index}`, issuer: 'Bank' }], { size: 3, index });
  const readPictures = (...pictures) => readExports(pictures, { loadQrReader });

  it('gives right codes or none, whether or not its address is escaped', async () => {
    const code = transferCode([
      { name: 'Café:zoë>>>', issuer: 'Café', algorithm: 2, digits: 2 },
      { name: 'Bus:ana', algorithm: 0, digits: 0, kind: 0 },
      ...[{ kind: 1 }, { kind: 9 }, { algorithm: 4 }, { digits: 9 }].map((odd) => ({ name: 'A:a', ...odd })),
    ]);
    for (const file of [code, decodeURIComponent(code)])
      expect(outline(await read(file))).toEqual([
        ['Café', 'zoë>>>', 'SHA256 8 30'],
        ['Bus', 'ana', USUAL],
        ...Array(4).fill(['A', 'a', 'none']),
      ]);
  });

  it('names the codes of a batch that are missing', async () => {
    expect(await read(`${part(1)}\n${part(1)}`)).toMatchObject({
      entries: [{ item: { username: 'user1' } }],
      warnings: [expect.stringContaining('codes 1 and 3 are not here')],
      isIncomplete: true,
    });
    const other = transferCode([{ name: 'x' }], { size: 3, index: 2, id: 5 });
    expect((await read([part(0), part(1), other].join('\n'))).warnings[0]).toContain('code 3 is not here');
    expect((await read([2, 0, 1].map(part).join('\n'))).warnings).toEqual([]);
  });

  it('never loses an account to a cut-off code in silence', async () => {
    const code = decodeURIComponent(transferCode([{ name: 'A:a' }, { name: 'B:b' }]));
    for (let end = code.indexOf('='); end < code.length; end++) {
      const result = await read(code.slice(0, end)).catch((error) => error);
      if (result.entries?.length !== 2) expect(result.message ?? result.warnings[0]).toContain('cut off');
    }
  });

  it('reads the codes of a batch from several pictures, and several from one', async () => {
    const reading = await readPictures(pictureOf(part(0), part(2)), pictureOf(part(1)));
    expect(outline(reading).sort()).toEqual([0, 1, 2].map((index) => ['Bank', `user${index}`, USUAL]));
    expect(reading.warnings).toEqual([]);
  });

  it.each([
    [/no QR code/, [png(9, 9, Buffer.alloc(90))]],
    [/Picture 2 has a QR code, but not/, [pictureOf(part(0)), pictureOf('https://example.com/')]],
    [/cut off/, [pictureOf(part(0)).subarray(0, 200)]],
    [/64 megapixels/, [png(9000, 9000, Buffer.alloc(1))]],
    [/too large once it is unpacked/, [png(8000, 8000, Buffer.alloc(1), { depth: 16, colour: 6 })]],
    [/no QR code/, [blankJpeg(10)]],
    [/damaged/, [blankJpeg(65)]],
    [/one file at a time/, [pictureOf(part(0)), Buffer.from(part(1))]],
  ])('refuses pictures with %s', async (cause, pictures) => {
    await expect(readPictures(...pictures)).rejects.toThrow(cause);
  });
});
