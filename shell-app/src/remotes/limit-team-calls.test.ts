import { setImmediate } from 'node:timers/promises';
import { expect, it } from 'vitest';
import { limitTeamCalls } from './limit-team-calls.ts';

it('has two calls under way to each team’s service, and any number to Holdfast’s own', async () => {
  const sent = [];
  const api = limitTeamCalls(({ owner }) => new Promise((_, fail) => sent.push({ owner, fail })));
  const owners = ['notes', 'lists', 'vault', 'gateway'];
  const counts = () => owners.map((name) => sent.filter(({ owner }) => owner === name).length);
  for (const owner of owners) for (let call = 0; call < 5; call++) api({ owner }, {}).catch(() => undefined);
  await setImmediate();
  expect(counts()).toEqual([2, 2, 5, 5]);

  sent.find(({ owner }) => owner === 'notes').fail(new Error('No answer'));
  await setImmediate();
  expect(counts()).toEqual([3, 2, 5, 5]);
});
