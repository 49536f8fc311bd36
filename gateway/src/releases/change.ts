/** What can be done to a remote. Each runs in one transaction, while no other change does. */
import { ApiError, type Build, BUNDLED_RELEASE } from '@holdfast/contracts';
import { sql } from 'kysely';
import { refused, routeError, versionError } from './rules.ts';
import type { Registry } from './registry.ts';
import type { Db } from './tables.ts';
import type { Release } from './parse-release.ts';

const ALWAYS_KEPT = 10;

export interface Change extends Registry {
  trx: Db;
  remote: string;
}

export interface ReleaseLogEntry {
  action: string;
  release?: number;
  note?: string;
}

export function findRemote({ remotes }: Registry, remote: string) {
  const found = remotes.find(({ name }) => name === remote);
  if (!found) throw new ApiError('not-found', `There is no remote named ${remote}.`);
  return found;
}

export function requireServable({ remotes, remote, sharedVersions }: Change, build: Build): void {
  // A disabled remote keeps its addresses, and so do a bundled build and a staged one, so that any can be served.
  const others = remotes
    .filter(({ name }) => name !== remote)
    .flatMap((other) => [other.build, other.bundled, other.staged?.build]);
  const problem =
    versionError(build, sharedVersions) ??
    routeError(
      build,
      others.filter((other) => other !== undefined),
    );
  if (problem) throw refused(problem);
}

export async function rowOf({ trx, remote }: Change) {
  return trx
    .insertInto('remotes')
    .values({ name: remote })
    .onConflict((conflict) => conflict.column('name').doUpdateSet({ name: remote }))
    .returningAll()
    .executeTakeFirstOrThrow();
}

const releasesOf = ({ trx, remote }: Change) => trx.selectFrom('releases').where('remote', '=', remote);

export async function clearStaged({ trx, remote }: Change): Promise<void> {
  await trx
    .updateTable('releases')
    .set({ retired_at: sql`now()` })
    .where('remote', '=', remote)
    .where('number', '=', trx.selectFrom('remotes').select('staged').where('name', '=', remote))
    .execute();
  await trx.updateTable('remotes').set({ staged: null, staged_percent: 0 }).where('name', '=', remote).execute();
}

/** For everyone, so it ends a staged release: that one's users must not miss a fix or a rollback. */
export async function setLive(change: Change, live: number): Promise<void> {
  const { trx, remote } = change;
  await clearStaged(change);
  await trx.updateTable('remotes').set({ live }).where('name', '=', remote).execute();
  await trx
    .updateTable('releases')
    .set({
      retired_at: sql`case when number <> ${live} then coalesce(retired_at, now()) end`,
      was_live: sql`was_live or number = ${live}`,
    })
    .where('remote', '=', remote)
    .execute();
}

/**
 * A tab may still be open on any release that was served in the last 30 days. Only those that were live count towards
 * the number that is always kept, so that previews cannot push out what a rollback needs.
 */
export async function prune(change: Change): Promise<void> {
  const { trx, remote } = change;
  const newest = releasesOf(change).select('number').where('was_live', '=', true).orderBy('number', 'desc');
  await trx
    .deleteFrom('releases')
    .where('remote', '=', remote)
    .where('number', 'not in', newest.limit(ALWAYS_KEPT))
    .where('retired_at', '<', sql<Date>`now() - interval '30 days'`)
    .execute();
  await sql`delete from gateway.release_files where remote = ${remote} and name not in
    (select file ->> 'name' from gateway.releases, jsonb_array_elements(build -> 'files') as file where remote = ${remote})`.execute(
    trx,
  );
}

/** Resolves to the release's number. Nothing points at it yet. */
export async function storeRelease(change: Change, { build, files }: Release): Promise<number> {
  const { trx, remote } = change;
  requireServable(change, build);
  const bundled = change.remotes.find(({ name }) => name === remote)?.bundled;
  const { live } = await rowOf(change);
  const stored = await trx
    .selectFrom('release_files')
    .select(['name', 'integrity'])
    .where('remote', '=', remote)
    .execute();
  const served = [...stored, ...(bundled?.files ?? [])];
  for (const { name, integrity, bytes } of files) {
    // Browsers keep these for ever.
    if (served.some((file) => file.name === name && file.integrity !== integrity))
      throw refused(`The file ${name} is already served with other content.`);
    if (!stored.some((file) => file.name === name))
      await trx.insertInto('release_files').values({ remote, name, integrity, bytes }).execute();
  }
  const last = await releasesOf(change).select('number').orderBy('number', 'desc').limit(1).executeTakeFirst();
  const number = (last?.number ?? BUNDLED_RELEASE) + 1;
  await trx
    .insertInto('releases')
    .values({ remote, number, build, replaced: live, bundled_entry: bundled?.entry, was_live: false })
    .execute();
  return number;
}

export async function publish(change: Change, release: Release): Promise<ReleaseLogEntry> {
  const number = await storeRelease(change, release);
  await setLive(change, number);
  await prune(change);
  return { action: 'published', release: number, note: release.note };
}

export async function rollBack(change: Change, wanted: number | undefined): Promise<ReleaseLogEntry> {
  const { bundled, staged } = findRemote(change, change.remote);
  const { live } = await rowOf(change);
  const find = (number: number) =>
    releasesOf(change).select(['build', 'replaced', 'was_live']).where('number', '=', number).executeTakeFirst();
  const to = wanted ?? (await find(live))?.replaced;
  if (to === undefined) {
    const hint = staged ? ` To take back staged release ${staged.release}, withdraw it.` : '';
    throw refused(`No release of it is live, so there is nothing to undo.${hint}`);
  }
  const target = await find(to);
  if (target?.was_live === false)
    throw refused(
      `Release ${to} was never live. ${to === staged?.release ? 'Promote it' : 'Publish it again'} instead.`,
    );
  const build = to === BUNDLED_RELEASE ? bundled : target?.build;
  if (!build)
    throw refused(
      to === BUNDLED_RELEASE ? 'It has no bundled build: disable it instead.' : `Release ${to} is not kept.`,
    );
  requireServable(change, build);
  await setLive(change, to);
  return { action: 'rolled back', release: to };
}

export async function setEnabled(change: Change, isEnabled: boolean): Promise<ReleaseLogEntry> {
  findRemote(change, change.remote);
  await rowOf(change);
  await change.trx.updateTable('remotes').set({ is_enabled: isEnabled }).where('name', '=', change.remote).execute();
  return { action: isEnabled ? 'enabled' : 'disabled' };
}
