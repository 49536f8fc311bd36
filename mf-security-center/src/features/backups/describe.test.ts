import { expect, it } from 'vitest';
import { latestAfter } from './describe.ts';

const snapshot = (id, more) => ({
  id,
  status: 'completed',
  source: 'new',
  formerSources: ['old'],
  holds: null,
  ...more,
});

it('follows a held folder to a new key, and takes no other credential’s word that it is well', () => {
  const held = snapshot('held', { source: 'old', formerSources: [], writer: 'revoked' });
  const earlier = [snapshot('alarm', { writer: 'honest', holds: 'held' }), held];
  const latestWith = (writer) => latestAfter(held, [snapshot('later', { writer }), ...earlier]).id;
  expect(['liar', 'honest', 'owner'].map(latestWith)).toEqual(['alarm', 'later', 'later']);
});
