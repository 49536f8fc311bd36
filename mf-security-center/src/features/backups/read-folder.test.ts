import { expect, it } from 'vitest';
import { fromDrop } from './read-folder.ts';

const file = (name) => ({ name, file: (give) => give(new File([], name)) });
/** Each list is one answer of its reader. */
const folder = (name, ...answers) => ({
  name,
  isDirectory: true,
  createReader: () => ({ readEntries: (give) => give(answers.shift() ?? []) }),
});

it('names all that a dropped folder holds, and whatever the browser will not open', async () => {
  const locked = { ...folder('locked'), createReader: () => ({ readEntries: (_, fail) => fail(new Error('Denied')) }) };
  const root = folder('Documents', [file('a'), folder('empty')], [folder('odd', [folder('', [file('b')])]), locked]);
  const { files, folders, unreadable } = await fromDrop(root);
  expect([files.map(({ path }) => path), folders.sort(), unreadable.sort()]).toEqual([
    ['a'],
    ['empty', 'odd'],
    ['locked', 'odd/(a name that is not Unicode)'],
  ]);
});
