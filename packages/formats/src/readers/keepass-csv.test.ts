import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { itemsOf, read } from '../../testing/foreign-files.ts';

const passwordsAndWarnings = async (file, options?) => {
  const { entries, warnings } = await read(file, options);
  return [entries.map(({ item }) => item.password), warnings];
};

describe('KeePass’s own CSV', () => {
  const HEADER = '"Account","Login Name","Password","Web Site","Comments"\r\n';
  const row = (password) => `"Bus","ines","${password.replace(/[\\"]/g, '\\$&')}","",""\r\n`;

  it('gives back any password, also when the user names the columns', async () => {
    const password = fc.string({ minLength: 1, unit: fc.constantFrom(...'\\",;n\r\n ') });
    const mapping = fc.constantFrom(undefined, { hasHeader: true, roles: ['siteName', 'username', 'password'] });
    const property = fc.asyncProperty(fc.array(password, { minLength: 1 }), mapping, async (passwords, mapping) => {
      expect(await passwordsAndWarnings(HEADER + passwords.map(row).join(''), { mapping })).toEqual([passwords, []]);
    });
    await fc.assert(property, { seed: 7, numRuns: 200 });
  });

  it.each([
    ['a lone backslash', `${HEADER}"Bus","A\\b","a\\\\""b","",""\n`, 'a\\\\"b', /kept as written/],
    ['a last backslash', `${HEADER}"Bus","ines","a\\","x",""\n`, 'a\\', /kept as written/],
    ['a doubled quotation mark', `${HEADER}"Bus","ines","a""b\\\\c","",""\n`, 'a"b\\\\c', /kept as written/],
    ['no quotes', `${HEADER.replaceAll('"', '')}Bus,ines,a\\\\b,,\n`, 'a\\b', /was undone/],
  ])('warns of another program’s file with %s', async (_, file, password, warning) => {
    expect(await passwordsAndWarnings(file)).toEqual([[password], [expect.stringMatching(warning)]]);
  });
});

describe('KeePassXC’s CSV', () => {
  const table = (...rows) => `Group,Title,Username,Password,URL\n${rows.map((row) => `${row},\n`).join('')}`;

  it('fills in what the file allows, and names the rows where it cannot', async () => {
    const byId = `{REF:P@I:${'A'.repeat(32)}}`;
    const file = table(
      'Root/Recycle Bin,Bus,ines,old',
      'Root,Bus,ines,pw',
      'Root,Tram,ines,{REF:P@T:Bus}',
      `Root,Ship,ines,${byId}`,
      'Root,Taxi,ines,{S:PIN}',
    );
    expect(await passwordsAndWarnings(file)).toEqual([
      ['old', 'pw', 'pw', byId, '{S:PIN}'],
      [expect.stringMatching(/^Row 5 \(Ship\), Row 6 \(Taxi\): the password .*KDBX/)],
    ]);
  });

  it('is the only other manager’s file in which braces mean anything', async () => {
    const file = 'name,url,username,password\nBus,,ines,{USERNAME}\n';
    expect(await passwordsAndWarnings(file)).toEqual([['{USERNAME}'], []]);
  });

  it.each(['Mots de passe/Corbeille', 'Пароли/Корзина/Старое', 'Mine/ゴミ箱'])('trashes %s', async (group) => {
    const root = group.split('/')[0];
    const items = await itemsOf(table(`${root}/Travel/Corbeille,Bus,ines,pw`, `${group},Bus,ines,old`));
    expect(items.map(({ deletedAt }) => Boolean(deletedAt))).toEqual([false, true]);
  });

  it('keeps a group that only has the name of another language’s bin', async () => {
    const items = await itemsOf(table('Root/Kuka,Robot,ines,pw', 'Root/Recycle Bin,Bus,ines,old'));
    expect(items.map(({ deletedAt }) => Boolean(deletedAt))).toEqual([false, true]);
  });

  it.each([
    ['an unknown language', 'Fréamh/Bosca bruscair,Tram,ines,old', 1],
    ['a second copy of a login', 'Root/Gone,Bus,ines,old', 1],
    ['nothing that suggests a bin', 'Root/Work,Tram,ines,pw', 0],
  ])('warns by the last group’s signs: %s', async (_, row, count) => {
    const { entries, warnings } = await read(table('Root/Travel,Bus,ines,pw', row));
    expect(entries[1].item.deletedAt).toBeUndefined();
    expect(warnings).toEqual(Array(count).fill(expect.stringMatching(/^Row 3 .*recycle bin/)));
  });
});
