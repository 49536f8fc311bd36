import { expect, it } from 'vitest';
import { actionsFor } from './row-actions.ts';

it.each([
  [{ weak: {}, reused: {} }, 'fix', ['fix', 'resolve', 'edit', 'exclude']],
  [{ weak: {}, reused: {} }, 'reused', ['resolve', 'fix', 'edit', 'exclude']],
  [{ reused: {}, old: {} }, 'fix', ['resolve', 'edit', 'exclude']],
  [{ reused: {}, isChanging: true }, 'reused', ['finish', 'edit', 'exclude']],
  [{ breach: { isCertain: false } }, 'fix', ['fix', 'edit', 'newer', 'exclude']],
  [{ duplicate: {} }, 'duplicate', ['merge', 'edit', 'change', 'exclude']],
  [{}, 'all', ['edit', 'change', 'exclude']],
  [{ excluded: true }, 'excluded', ['include', 'edit', 'change']],
  [{ weak: {}, summary: { damage: 'damaged' } }, 'fix', []],
])('leads with the action that fits %j in the list %s', (item, list, actions) => {
  expect(actionsFor({ summary: { damage: null }, ...item }, list)).toEqual(actions);
});
