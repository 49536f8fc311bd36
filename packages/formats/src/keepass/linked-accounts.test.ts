import { expect, it } from 'vitest';
import { readExport } from '../read.ts';

const entry = (byte, title, password) => {
  const strings = Object.entries({ Title: title, UserName: 'ada', Password: password }).map(
    ([key, value]) => `<String><Key>${key}</Key><Value>${value}</Value></String>`,
  );
  return `<Entry><UUID>${Buffer.alloc(16, byte).toString('base64')}</UUID>${strings.join('')}</Entry>`;
};

it('links an entry with those that refer to its password, and with no other that has it', async () => {
  const id = 'AB'.repeat(16);
  const entries = [
    entry(1, 'Reuse', 'Maple-100'),
    entry(0xab, 'Mail', 'Maple-100'),
    entry(2, 'Clone', `{REF:P@I:${id.toLowerCase()}}`),
    entry(3, 'Clone of clone', '{REF:P@T:Clone}'),
  ];
  const xml = `<KeePassFile><Root><Group>${entries.join('')}</Group></Root></KeePassFile>`;
  const reading = await readExport(new TextEncoder().encode(xml));
  expect(reading.entries.map(({ item }) => item.linkedAccount)).toEqual([undefined, id, id, id]);
});
