/** What can be done to a remote. Each runs in one transaction, while no other change does. */
import { ApiError, type Build, BUNDLED_RELEASE } from '@holdfast/contracts';
import { sql } from 'kysely';
import { refused, routeError, versionError } from './rules.ts';
import type { Registry } from './registry.ts';
import { slotError } from './slots.ts';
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

function requireServable({ remotes, remote, sharedVersions }: Change, build: Build): void {
  // A disabled remote keeps its addresses, and so does a bundled build, so that either can come back.
  const others = remotes.filter(({ name }) => name !== remote).flatMap((other) => [other.build, other.bundled]);
  const builds = others.filter((other) => other !== undefined);
  const problem = versionError(build, sharedVersions) ?? routeError(build, builds) ?? slotError(build, builds);
  if (problem) throw refused(problem);
}

async function rowOf({ trx, remote }: Change) {
  return trx
    .insertInto('remotes')
    .values({ name: remote })
    .onConflict((conflict) => conflict.column('name').doUpdateSet({ name: remote }))
    .returningAll()
    .executeTakeFirstOrThrow();
}

const releasesOf = ({ trx, remote }: Change) => trx.selectFrom('releases').where('remote', '=', remote);

async function setLive({ trx, remote }: Change, live: number): Promise<void> {
  await trx.updateTable('remotes').set({ live }).where('name', '=', remote).execute();
  await trx
    .updateTable('releases')
    .set({ retired_at: sql`case when number <> ${live} then coalesce(retired_at, now()) end` })
    .where('remote', '=', remote)
    .execute();
}

/** A tab may still be open on any release that was live in the last 30 days. */
async function prune({ trx, remote }: Change, newest: number): Promise<void> {
  await trx
    .deleteFrom('releases')
    .where('remote', '=', remote)
    .where('number', '<=', newest - ALWAYS_KEPT)
    .where('retired_at', '<', sql<Date>`now() - interval '30 days'`)
    .execute();
  await sql`delete from gateway.release_files where remote = ${remote} and name not in
    (select file ->> 'name' from gateway.releases, jsonb_array_elements(build -> 'files') as file where remote = ${remote})`.execute(
    trx,
  );
}

export async function publish(change: Change, { build, files, note }: Release): Promise<ReleaseLogEntry> {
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
    .values({ remote, number, build, replaced: live, bundled_entry: bundled?.entry })
    .execute();
  await setLive(change, number);
  await prune(change, number);
  return { action: 'published', release: number, note };
}

export async function rollBack(change: Change, wanted: number | undefined): Promise<ReleaseLogEntry> {
  const { bundled } = findRemote(change, change.remote);
  const { live } = await rowOf(change);
  const find = (number: number) =>
    releasesOf(change).select(['build', 'replaced']).where('number', '=', number).executeTakeFirst();
  const to = wanted ?? (await find(live))?.replaced;
  if (to === undefined) throw refused('No release of it is live, so there is nothing to undo.');
  const build = to === BUNDLED_RELEASE ? bundled : (await find(to))?.build;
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
