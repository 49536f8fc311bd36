import { describe, expect, it } from 'vitest';
import { fieldsOf, itemsOf, read, SECRET, TABLES } from '../../testing/foreign-files.ts';

const URL = 'https://bus.example/';
const BUS = { siteName: 'Bus', urls: [{ url: URL }], username: 'ines', password: ' pw' };
const suggestionFor = (file) =>
  read(file).then(
    () => 'read without asking',
    ({ details }) => details.suggested,
  );

describe('a table whose columns are all plainly named', () => {
  it.each([
    `Title,Login,Password,URL,OTP\nBus,ines, pw,${URL},\n`,
    `Email,Service,User ID,Pass,Link,Favorite,\ni@mail.example,Bus,ines, pw,${URL},1,\n`,
    `Meine Konten\nTitel;Benutzername;Kennwort;Webseite\nBus;ines; pw;${URL}\n`,
    `タイトル\tユーザー名\tパスワード\tURL\nBus\tines\t pw\t${URL}\n`,
    `Name,Site,User,Password\nBus,${URL},ines, pw\n`,
  ])('is read without asking (%#)', async (file) => {
    expect(await itemsOf(file)).toMatchObject([BUS]);
  });

  it.each([
    'Title,Login,Password,Colour',
    'Title,Login,Password,Pwd',
    'Title,Login,Secret,Notes',
    'Account,Password,Notes,Tags',
    'Title,Login,Password,',
  ])('is not one with the header %s', async (header) => {
    expect(await suggestionFor(`${header}\na,b,c,d\n`)).toMatchObject({ hasHeader: true });
  });
});

describe('the first row of an unknown table', () => {
  it.each([
    ['Имя записи;Страница;Логин;Пароль', true, ['field', 'url', 'username', 'password']],
    ['Ainm;Seoladh;Úsáideoir;Focal faire', true, ['field', 'url', 'field', 'field']],
    ['Router;;admin;password', false, ['field', 'url', 'field', 'field']],
    ['Router;box;admin;s3cret', false, ['field', 'field', 'field', 'field']],
  ])('%s is a header: %s', async (first, hasHeader, roles) => {
    expect(await suggestionFor(`${first}\nBus;${URL};ines;pw\n`)).toEqual({ hasHeader, roles });
  });
});

describe('a table that shares some headings with a known export', () => {
  it('has its own name, address and key read', async () => {
    const file = `Entry Title,Login_Username,Login_Password,Website,2FA\nBus,ines, pw,${URL},${SECRET}\n`;
    expect(await itemsOf(file)).toMatchObject([{ ...BUS, totp: SECRET }]);
  });

  it('is asked about if its name or address may be in an unknown column', async () => {
    const file = `Caption,Login_Username,Login_Password,Target\nBus,ines,pw,${URL}\n`;
    expect(await suggestionFor(file)).toEqual({ hasHeader: true, roles: ['field', 'username', 'password', 'url'] });
  });

  it('is Synology’s, with its tag and custom fields', async () => {
    const [item] = await itemsOf(TABLES['Synology C2 Password CSV']);
    expect([item.siteName, item.tags, fieldsOf(item)]).toEqual(['Ferry', ['Travel'], ['*Cabin=12']]);
  });
});
