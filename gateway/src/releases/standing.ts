import { type Build, BUNDLED, type RemoteState } from '@holdfast/contracts';
import type { Log } from '@holdfast/service-kit';
import { type Lent, readBundled, readShell, type WebFolders } from '../web/bundled.ts';
import { versionFault } from './rules.ts';
import type { Db } from './tables.ts';

/** `build` is what is served while it is enabled. */
export type Standing = RemoteState & { build: Build | undefined; bundled: Build | undefined };

export interface Survey {
  lends: Lent;
  remotes: Standing[];
}

/** Where every remote stands. Pointers are rows, so every gateway gives the same answer. */
export async function survey(db: Db, web: WebFolders, log: Log): Promise<Survey> {
  const [{ lends }, bundles] = await Promise.all([readShell(web), readBundled(web, log)]);
  const rows = await db
    .selectFrom('remotes')
    .leftJoin('releases', (join) => join.onRef('remote', '=', 'name').onRef('number', '=', 'live'))
    .select(['name', 'live', 'is_enabled', 'build', 'bundled_entry'])
    .execute();
  const names = new Set([...Object.keys(web.remotes), ...rows.map(({ name }) => name)]);
  const remotes = [...names].sort().map((name): Standing => {
    const [row, bundled] = [rows.find((each) => each.name === name), bundles.get(name)];
    const base = { name, bundled, isEnabled: row?.is_enabled ?? true, warning: null };
    if (!row?.build) {
      const warning = bundled ? null : 'It has no release, and no bundled build that can be read.';
      return { ...base, build: bundled, live: bundled ? BUNDLED : null, warning };
    }
    const fault = versionFault(row.build, lends);
    if (fault) {
      const warning = `Release ${row.live} is not served${bundled ? ', and the bundled build is' : ''}. ${fault}`;
      return { ...base, build: bundled, live: row.live, warning };
    }
    const isPassed = bundled && bundled.entry !== row.bundled_entry && bundled.entry !== row.build.entry;
    const warning = isPassed ? `The server has come with another build since release ${row.live} was made.` : null;
    return { ...base, build: row.build, live: row.live, warning };
  });
  return { lends, remotes };
}

export const servedBuilds = ({ remotes }: Survey): Build[] =>
  remotes.flatMap(({ build, isEnabled }) => (build && isEnabled ? [build] : []));
