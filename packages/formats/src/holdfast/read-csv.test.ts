import { expect, it } from 'vitest';
import { readExport, writeExport } from '../index.ts';

const written = async () =>
  (
    await writeExport('csv', [
      { item: { type: 'login', siteName: 'Shop', username: 'ada', password: '-longpassword' } },
    ])
  ).bytes;

it('takes its marks off even when the user names the columns', async () => {
  const mapping = { hasHeader: true, roles: ['siteName', 'url', 'username', 'password'] };
  expect((await readExport(await written(), { mapping })).entries[0].item.password).toBe('-longpassword');
});

it('refuses a file that is cut off inside a password', async () => {
  const bytes = await written();
  await expect(
    readExport(bytes.slice(0, Buffer.from(bytes).indexOf('password', Buffer.from(bytes).indexOf('-long')))),
  ).rejects.toThrow('cut off');
});

it('keeps addresses and their rules under headings that were respelt as words', async () => {
  const text = 'Name,Url,Other Urls,Url Rules,Holdfast Type\nShop,a.example,b.example,"default, never",login\n';
  expect((await readExport(new TextEncoder().encode(text))).entries[0].item.urls).toEqual([
    { id: 'u0', url: 'a.example' },
    { id: 'u1', url: 'b.example', match: 'never' },
  ]);
});
