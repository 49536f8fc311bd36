import { expect, it } from 'vitest';
import { fieldsOf, itemsOf, read } from '../../testing/foreign-files.ts';

const HEADER = 'Titre,Champ,Valeur,Champ,Valeur,.........,Note\n';
const URL = 'https://bus.example/';

it.each([
  ['Courriel', "Nom d'utilisateur", 'Mot de passe', 'Site Web'],
  ['Correo', 'Nombre de usuario', 'Contraseña'.normalize('NFD'), 'Enlace'],
  ['Email', 'Имя пользователя', 'Пароль', 'Url'],
  ['이메일', '사용자명', '비밀번호', 'Url'],
])('reads the labels %s, %s, %s and %s, with or without a header', async (email, username, password, url) => {
  const row = `Bus,${email},i@mail.example,${username},ines,*${password},pw,${url},${URL},\n`;
  for (const file of [row, HEADER + row])
    expect(await itemsOf(file)).toMatchObject([{ username: 'ines', password: 'pw', urls: [{ url: URL }] }]);
});

it('reads a card, and hides a second password', async () => {
  const [item] = await itemsOf(`${HEADER}Debit,Kartennummer,4000,Kartenprüfnummer,012,Txn-Kennwort,pw,\n`);
  expect([item.card, fieldsOf(item)]).toEqual([{ number: '4000', code: '012' }, ['*Txn-Kennwort=pw']]);
});

it('hides the values under labels that it does not know, and says so', async () => {
  const { entries, warnings } = await read(`${HEADER}Bus,Ainm,ines,Focal faire,pw,Seoladh,${URL},\n`);
  const [{ item }] = entries;
  expect([item.urls[0].url, fieldsOf(item)]).toEqual([URL, ['*Ainm=ines', '*Focal faire=pw']]);
  expect(warnings).toEqual([expect.stringMatching(/^Row 2 \(Bus\): .*JSON/)]);
});

it('has no doubt about an item that is no login', async () => {
  expect((await read(`${HEADER}Bus,Password,pw,\nPassport,Nationality,Irish,\n`)).warnings).toEqual([]);
});
