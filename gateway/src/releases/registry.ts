import { type Build, BUNDLED_RELEASE, type RemoteState, type StagedState } from '@holdfast/contracts';
import type { Log } from '@holdfast/service-kit';
import { type SharedVersions, readBundled, readShell, type WebFolders } from '../web/bundled.ts';
import { versionError } from './rules.ts';
import { withBundledSlots } from './slots.ts';
import type { Db } from './tables.ts';

export type StagedStatus = StagedState & { build: Build; seed: string; isServable: boolean };

/** `build` is what is served to everyone while it is enabled. */
export type RemoteStatus = RemoteState & {
  build: Build | undefined;
  bundled: Build | undefined;
  /** The live release, even if it cannot be served. */
  released: Build | undefined;
  staged: StagedStatus | null;
};

export interface Registry {
  sharedVersions: SharedVersions;
  remotes: RemoteStatus[];
}

/** One statement, so that a promotion is seen whole or not at all. */
const readPointers = (db: Db) =>
  db
    .selectFrom('remotes')
    .leftJoin('releases', (join) =>
      join
        .onRef('remote', '=', 'name')
        .on((eb) => eb.or([eb('number', '=', eb.ref('live')), eb('number', '=', eb.ref('staged'))])),
    )
    .select(['name', 'live', 'staged', 'staged_percent', 'is_enabled'])
    .select(['number', 'build', 'bundled_entry', 'rollout_seed'])
    .execute();

type Row = Awaited<ReturnType<typeof readPointers>>[number];

function supersededWarning({ number, build, bundled_entry }: Row, bundled: Build | undefined): string | null {
  const isSuperseded = bundled && bundled.entry !== bundled_entry && bundled.entry !== build?.entry;
  return isSuperseded ? `The server has come with another build since release ${number} was made.` : null;
}

function stagedStatus(row: Row | undefined, bundled: Build | undefined, versions: SharedVersions): StagedStatus | null {
  if (!row?.build || row.staged === null || row.rollout_seed === null) return null;
  const { staged: release, staged_percent: percent, build, rollout_seed: seed } = row;
  const problem = versionError(build, versions);
  const warning = problem ? `Staged release ${release} is not served. ${problem}` : supersededWarning(row, bundled);
  return { release, percent, warning, build: withBundledSlots(build, bundled), seed, isServable: !problem };
}

/** The status of every remote. Pointers are rows, so every gateway gives the same answer. */
export async function readRegistry(db: Db, web: WebFolders, log: Log): Promise<Registry> {
  const [{ sharedVersions }, bundles] = await Promise.all([readShell(web), readBundled(web, log)]);
  const rows = await readPointers(db);
  const names = new Set([...Object.keys(web.remotes), ...rows.map(({ name }) => name)]);
  const remotes = [...names].sort().map((name): RemoteStatus => {
    const [own, bundled] = [rows.filter((each) => each.name === name), bundles.get(name)];
    const rowAt = (pointer: 'live' | 'staged') => own.find((each) => each.number === each[pointer]);
    const [row, staged] = [rowAt('live'), stagedStatus(rowAt('staged'), bundled, sharedVersions)];
    const base = { name, bundled, released: row?.build ?? undefined, staged, isEnabled: own[0]?.is_enabled ?? true };
    if (!row?.build) {
      // A remote that has only ever been staged lacks nothing.
      const isBroken = !bundled && Object.hasOwn(web.remotes, name);
      const warning = isBroken ? 'It has no release, and no bundled build that can be read.' : null;
      return { ...base, build: bundled, live: bundled ? BUNDLED_RELEASE : null, warning };
    }
    const problem = versionError(row.build, sharedVersions);
    if (problem) {
      const warning = `Release ${row.live} is not served${bundled ? ', and the bundled build is' : ''}. ${problem}`;
      return { ...base, build: bundled, live: row.live, warning };
    }
    return {
      ...base,
      build: withBundledSlots(row.build, bundled),
      live: row.live,
      warning: supersededWarning(row, bundled),
    };
  });
  return { sharedVersions, remotes };
}

export const servedBuilds = ({ remotes }: Registry): Build[] =>
  remotes.flatMap(({ build, isEnabled }) => (build && isEnabled ? [build] : []));
