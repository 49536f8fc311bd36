/** The steps of a staged release, which some users get while the rest stay on the live one. A remote has at most one. */
import {
  type Change,
  clearStaged,
  findRemote,
  prune,
  type ReleaseLogEntry,
  requireServable,
  setLive,
  storeRelease,
} from './change.ts';
import type { Release } from './parse-release.ts';
import { refused } from './rules.ts';

/** `expected` guards against a release that was staged after the caller last looked. */
function requireStaged(change: Change, expected?: number) {
  const { staged } = findRemote(change, change.remote);
  if (!staged) throw refused('It has no staged release.');
  if (expected !== undefined && expected !== staged.release)
    throw refused(`The staged release is ${staged.release}, and not ${expected}.`);
  return staged;
}

const setStaged = ({ trx, remote }: Change, staged: number, percent: number) =>
  trx.updateTable('remotes').set({ staged, staged_percent: percent }).where('name', '=', remote).execute();

export async function stage(change: Change, release: Release, percent: number): Promise<ReleaseLogEntry> {
  const current = change.remotes.find(({ name }) => name === change.remote)?.staged;
  // A pipeline that previews every commit must not take a release away from users who have it.
  if (current && current.percent > 0)
    throw refused(`Release ${current.release} is with ${current.percent}% of users. Promote or withdraw it first.`);
  const number = await storeRelease(change, release);
  await clearStaged(change);
  await setStaged(change, number, percent);
  await prune(change);
  return { action: percent > 0 ? `staged for ${percent}%` : 'staged for preview', release: number, note: release.note };
}

export async function setShare(change: Change, percent: number, expected?: number): Promise<ReleaseLogEntry> {
  const staged = requireStaged(change, expected);
  if (percent > staged.percent) requireServable(change, staged.build);
  await setStaged(change, staged.release, percent);
  return { action: `rolled out to ${percent}%`, release: staged.release };
}

export async function promote(change: Change, expected?: number): Promise<ReleaseLogEntry> {
  const { release, build } = requireStaged(change, expected);
  requireServable(change, build);
  await setLive(change, release);
  await prune(change);
  return { action: 'promoted', release };
}

export async function withdraw(change: Change): Promise<ReleaseLogEntry> {
  const { release } = requireStaged(change);
  await clearStaged(change);
  return { action: 'withdrawn', release };
}
