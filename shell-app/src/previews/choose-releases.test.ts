import { expect, it } from 'vitest';
import { chooseReleases } from './choose-releases.ts';

/** `a2` is release 2 of the remote `a`. */
const remotesOf = (...entries) => entries.map((entry) => ({ name: entry[0], entry }));
const answerOf = (entries, staged) => ({
  remotes: remotesOf(...entries),
  staged: staged.map((remote) => ({ remote })),
});

function choose(answer, loaded, isFirstUser) {
  const choice = chooseReleases({
    live: { remotes: remotesOf('b1', 'c1'), staged: ['b'] },
    answer,
    loaded: new Map(loaded.map((entry) => [entry[0], entry])),
    isFirstUser,
  });
  return choice && [choice.remotes.map(({ entry }) => entry).join(), choice.staged.map(({ remote }) => remote).join()];
}

const inShare = answerOf(['b2', 'c1'], ['b']);
const outside = answerOf(['b1', 'c1'], []);

it.each([
  ['a staged release', inShare, [], ['b2,c1', 'b']],
  ['a remote that is not live yet', answerOf(['a1', 'b1', 'c1'], ['a']), [], ['a1,b1,c1', 'a']],
  ['a release that was promoted since the page loaded', answerOf(['b2', 'c1'], []), [], ['b2,c1', '']],
  ['what was preloaded, though another was published since', answerOf(['b2', 'c2'], ['b']), ['c1'], ['b2,c1', 'b']],
  ['the live releases if the server did not answer', undefined, ['c1'], ['b1,c1', '']],
  ['the live release that a public page loaded, and calls it no preview', inShare, ['b1'], ['b1,c1', '']],
])('gives a page’s first user %s', (_, answer, loaded, expected) => {
  expect(choose(answer, loaded, true)).toEqual(expected);
});

it('reloads for a later user only if the page has run a release that is not theirs', () => {
  expect(choose(outside, ['b2'], false)).toBeUndefined();
  expect(choose(undefined, ['b2'], false)).toBeUndefined();
  expect(choose(outside, ['a1'], false)).toBeUndefined();
  expect(choose(inShare, ['b1'], false)).toBeUndefined();
  expect(choose(inShare, ['b2', 'c1'], false)).toEqual(['b2,c1', 'b']);
  expect(choose(outside, ['c1'], false)).toEqual(['b1,c1', '']);
});
