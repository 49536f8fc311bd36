import { type Build, BUNDLED_RELEASE, type RemoteState } from '@holdfast/contracts';
import type { Log } from '@holdfast/service-kit';
import { type SharedVersions, readBundled, readShell, type WebFolders } from '../web/bundled.ts';
import { versionError } from './rules.ts';
import { withBundledSlots } from './slots.ts';
import type { Db } from './tables.ts';

/** `build` is what is served while it is enabled. */
export type RemoteStatus = RemoteState & { build: Build | undefined; bundled: Build | undefined };

export interface Registry {
  sharedVersions: SharedVersions;
  remotes: RemoteStatus[];
}

/** The status of every remote. Pointers are rows, so every gateway gives the same answer. */
export async function readRegistry(db: Db, web: WebFolders, log: Log): Promise<Registry> {
  const [{ sharedVersions }, bundles] = await Promise.all([readShell(web), readBundled(web, log)]);
  const rows = await db
    .selectFrom('remotes')
    .leftJoin('releases', (join) => join.onRef('remote', '=', 'name').onRef('number', '=', 'live'))
    .select(['name', 'live', 'is_enabled', 'build', 'bundled_entry'])
    .execute();
  const names = new Set([...Object.keys(web.remotes), ...rows.map(({ name }) => name)]);
  const remotes = [...names].sort().map((name): RemoteStatus => {
    const [row, bundled] = [rows.find((each) => each.name === name), bundles.get(name)];
    const base = { name, bundled, isEnabled: row?.is_enabled ?? true, warning: null };
    if (!row?.build) {
      const warning = bundled ? null : 'It has no release, and no bundled build that can be read.';
      return { ...base, build: bundled, live: bundled ? BUNDLED_RELEASE : null, warning };
    }
    const problem = versionError(row.build, sharedVersions);
    if (problem) {
      const warning = `Release ${row.live} is not served${bundled ? ', and the bundled build is' : ''}. ${problem}`;
      return { ...base, build: bundled, live: row.live, warning };
    }
    const isSuperseded = bundled && bundled.entry !== row.bundled_entry && bundled.entry !== row.build.entry;
    const warning = isSuperseded ? `The server has come with another build since release ${row.live} was made.` : null;
    return { ...base, build: withBundledSlots(row.build, bundled), live: row.live, warning };
  });
  return { sharedVersions, remotes };
}

export const servedBuilds = ({ remotes }: Registry): Build[] =>
  remotes.flatMap(({ build, isEnabled }) => (build && isEnabled ? [build] : []));
