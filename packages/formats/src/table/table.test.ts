import fc from 'fast-check';
import Papa from 'papaparse';
import { describe, expect, it } from 'vitest';
import { fieldsOf, itemsOf, read } from '../../testing/foreign-files.ts';

const HEADER = 'name,url,username,password,note';
const CLEAN = `${HEADER}\nCafé,https://a.example/,zoë, €1 ,"two\r\nlines"\nBus,,ines,007,\n`;
const utf16 = (text) => Buffer.from(text, 'utf16le');

describe('a table as people save it', () => {
  it.each([
    ['semicolons', CLEAN.replaceAll(',', ';')],
    ['tabs', CLEAN.replaceAll(',', '\t')],
    ['a stated delimiter', `sep=|\r\n${CLEAN.replaceAll(',', '|')}`],
    ['a space after every separator', CLEAN.replaceAll(',', ', ')],
    ['a byte-order mark', `\ufeff${CLEAN}`],
    ['UTF-16', utf16(`\ufeff${CLEAN}`)],
    ['another header case', CLEAN.replace(HEADER, 'NAME, Url ,User Name,PASSWORD,Note')],
    ['blank rows', `\n,,,,\n${CLEAN.replace('Bus', '\n , ,,,\nBus')}\n\n`],
    ['a title', `My logins; all; of; them\n\n${CLEAN}`],
    ['a code fence around it', `\`\`\`csv\n${CLEAN}\`\`\`\n`],
    ['mixed line ends', CLEAN.replace('note\n', 'note\r').replace('007,\n', '007,\r\n')],
    ['a repeated header', CLEAN.replace('Bus', `${HEADER}\nBus`)],
  ])('gives the same items with %s', async (_, file) => {
    expect(await itemsOf(file)).toEqual([
      {
        type: 'login',
        siteName: 'Café',
        urls: [{ id: 'u0', url: 'https://a.example/' }],
        username: 'zoë',
        password: ' €1 ',
        notes: 'two\r\nlines',
      },
      { type: 'login', siteName: 'Bus', username: 'ines', password: '007' },
    ]);
  });

  it('gives back any password, whatever the delimiter and line end', async () => {
    const password = fc.string({ minLength: 1, unit: fc.constantFrom(...'",;\t|\r\n \\\'=aé😀') });
    const style = fc.record({
      delimiter: fc.constantFrom(',', ';', '\t'),
      newline: fc.constantFrom('\n', '\r\n', '\r'),
    });
    const property = fc.asyncProperty(fc.array(password, { minLength: 1 }), style, async (passwords, config) => {
      const rows = [['name', 'url', 'username', 'password'], ...passwords.map((each) => ['n', '', 'u', each])];
      expect((await itemsOf(Papa.unparse(rows, config))).map((item) => item.password)).toEqual(passwords);
    });
    await fc.assert(property, { seed: 7, numRuns: 500 });
  });

  it('numbers rows as a spreadsheet does, and accounts for the title', async () => {
    const { entries, skipped } = await read(`Logins\n\n${CLEAN}`);
    expect([...skipped, ...entries].map(({ where }) => where)).toEqual(['Row 1', 'Row 4', 'Row 5']);
  });

  it('keeps added columns and stray cells, and warns of the stray ones', async () => {
    const { entries, warnings } = await read(`${HEADER},Owner\nBus,,ines,pw,,me,left\n`);
    expect(fieldsOf(entries[0].item)).toEqual(['Owner=me', '*Column 7=left']);
    expect(warnings).toEqual([expect.stringContaining('more cells than the header')]);
  });

  it('keeps spaces that only some separators have, and warns', async () => {
    const { entries, warnings } = await read('name, url, username, password\nBus,,ines, pw\n');
    expect([entries[0].item.password, warnings]).toEqual([' pw', [expect.stringContaining('are kept')]]);
  });

  it('takes a title above a table with no header for a title', async () => {
    const { entries, skipped } = await read('Logins\n,Bus,ines,pw,https://b.example/,,\n');
    expect([skipped.length, entries.map(({ item }) => item.password)]).toEqual([1, ['pw']]);
  });

  it.each(['1.00E+00', '１', 'ИСТИНА'])('takes %s for a favourite', async (yes) => {
    expect(await itemsOf(`Title,URL,Username,Password,Favorite\nBus,,ines,pw,${yes}\n`)).toMatchObject([
      { favorite: true },
    ]);
  });

  it.each(['Total,,,', 'Total,,12,', 'rest-of-a-password'])('warns of the row %s', async (row) => {
    const { warnings } = await read(`name,url,username,password\nBus,,ines,pw\n${row}\n`);
    expect(warnings).toEqual([expect.stringMatching(/Row 3.*only its first cell/)]);
  });

  it('does not take a name with a PIN for a total', async () => {
    expect((await read('name,url,username,password\nBike lock,,,1234\n')).warnings).toEqual([]);
  });

  it('warns when the last row ends early', async () => {
    expect((await read(CLEAN.slice(0, -4))).warnings).toEqual([expect.stringContaining('may be cut off')]);
  });
});

describe('an unknown table', () => {
  const FILE = 'Meine Konten\nTitel;Seite;Benutzer;Kennwort;Farbe\nBus;https://b.example/;ines; pw\n';

  it('asks for a mapping, with a suggestion', async () => {
    await expect(read(FILE)).rejects.toMatchObject({
      code: 'needs-mapping',
      details: {
        rows: [
          ['Titel', 'Seite', 'Benutzer', 'Kennwort', 'Farbe'],
          ['Bus', 'https://b.example/', 'ines', ' pw', ''],
        ],
        suggested: { hasHeader: true, roles: ['siteName', 'url', 'username', 'password', 'field'] },
      },
    });
  });

  it('is read by the mapping, as is a known one', async () => {
    const mapping = { hasHeader: true, roles: ['siteName', 'ignore', 'field', 'password'] };
    const [item] = await itemsOf(FILE, { mapping });
    expect([item.siteName, item.urls, item.password, fieldsOf(item)]).toEqual([
      'Bus',
      undefined,
      ' pw',
      ['Benutzer=ines'],
    ]);
    expect(fieldsOf((await itemsOf(CLEAN, { mapping }))[1])).toEqual(['username=ines']);
  });

  it('takes no row for a header unless told to', async () => {
    const [item] = await itemsOf('ines,pw,more\n', { mapping: { hasHeader: false, roles: ['username', 'password'] } });
    expect([item.username, item.password, fieldsOf(item)]).toEqual(['ines', 'pw', ['*Column 3=more']]);
  });
});
