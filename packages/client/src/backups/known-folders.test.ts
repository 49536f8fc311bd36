import { expect, it } from 'vitest';
import { knownFolders } from './known-folders.ts';

const snapshot = (id, paths, mark, more) => ({
  id,
  backupDate: id,
  status: 'completed',
  suspicion: null,
  writer: 'owner',
  ...(mark ? { family: 'Documents', source: mark } : { family: null, source: 'Documents' }),
  paths,
  mark,
  ...more,
});
const reader = { headerOf: ({ mark }) => Promise.resolve({ mark }), pathsOf: ({ paths }) => Promise.resolve(paths) };
const offered = async (...snapshots) =>
  (await knownFolders(snapshots, ['Documents'], reader)).map(({ mark, names }) => `${mark}: ${names.join()}`);

it('offers each folder of that name once, as it last looked good', async () => {
  expect(
    await offered(
      snapshot('5', [], 'c', { status: 'failed' }),
      snapshot('4', ['x.locked'], 'a', { suspicion: {} }),
      snapshot('3', ['x/1', 'x/2', 'y'], 'a'),
      snapshot('2', ['x/1', 'x/2', 'y'], 'b'),
      snapshot('1', ['z'], 'd', { family: 'Photos' }),
    ),
  ).toEqual(['a: x,y', 'b: x,y', 'c: ']);
});

it('offers each of the folders that an earlier release took for one, and never a suspect snapshot', async () => {
  const earlier = [
    snapshot('4', ['x.locked'], undefined, { suspicion: {} }),
    snapshot('3', ['taxes']),
    snapshot('2', ['x', 'y', 'z']),
    snapshot('1', ['x', 'y']),
  ];
  expect(await offered(...earlier)).toEqual(['3: taxes', '2: x,y,z']);
  expect(await offered(snapshot('5', ['x', 'y'], '2'), ...earlier)).toEqual(['2: x,y', '3: taxes']);
});
