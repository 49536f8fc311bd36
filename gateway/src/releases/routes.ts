import { buffer } from 'node:stream/consumers';
import { type AppFiles, type Build, BUNDLED_RELEASE, registryRoutes, releaseRoutes } from '@holdfast/contracts';
import { addRoute, type Log, type DiskGuard, unlessDiskFull } from '@holdfast/service-kit';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { sql } from 'kysely';
import { readShell, type WebFolders } from '../web/bundled.ts';
import { stagedNames } from './audience.ts';
import { type Change, type ReleaseLogEntry, publish, rollBack, setEnabled, findRemote } from './change.ts';
import {
  addPreviewerRoutes,
  countPreviewers,
  createPreviewCode,
  resetPreviewers,
  setPreviewCode,
} from './previewers.ts';
import { type Registry, servedBuilds, readRegistry } from './registry.ts';
import { listScanData } from './scan-data.ts';
import { promote, setShare, stage, withdraw } from './staging.ts';
import type { Db } from './tables.ts';
import { hasReleaseToken, OPERATOR, requireReleaseToken, addTokenRoutes } from './tokens.ts';
import { parseRelease } from './parse-release.ts';

/** Returns the reader of what is being served. */
export function addReleaseRoutes(
  app: FastifyInstance,
  db: Db,
  web: WebFolders,
  log: Log,
  diskGuard?: DiskGuard,
): () => Promise<AppFiles> {
  let lastRead: Registry | undefined;

  /** While the database is away, pages still load as they last did. */
  async function served(): Promise<Registry> {
    try {
      return (lastRead = await readRegistry(db, web, log));
    } catch (error) {
      if (lastRead) return lastRead;
      throw error;
    }
  }

  function change(request: FastifyRequest, remote: string, work: (change: Change) => Promise<ReleaseLogEntry>) {
    return db.transaction().execute(async (trx) => {
      // Readers go on. Two releases must not both find an address free.
      await sql`lock table gateway.remotes in exclusive mode`.execute(trx);
      // Again, since a token may be revoked while its upload goes on.
      const actor = hasReleaseToken(request) ? await requireReleaseToken(trx, request) : OPERATOR;
      const record = ({ note = '', ...entry }: ReleaseLogEntry) =>
        trx
          .insertInto('release_log')
          .values({ remote, actor, note, ...entry })
          .execute();
      const before = await readRegistry(trx, web, log);
      const done = await work({ ...before, trx, remote });
      const after = findRemote(await readRegistry(trx, web, log), remote);
      // A staged release that this change displaced on its way.
      const wasStaged = before.remotes.find(({ name }) => name === remote)?.staged?.release;
      const withdrawn = [after.staged?.release, done.release].includes(wasStaged) ? undefined : wasStaged;
      if (withdrawn !== undefined) await record({ action: 'withdrawn', release: withdrawn });
      await record(done);
      return { ...after, withdrawn };
    });
  }

  addRoute(app, registryRoutes.getRegistry, async () => {
    const registry = await served();
    return { remotes: servedBuilds(registry), staged: stagedNames(registry) };
  });
  addRoute(app, registryRoutes.listScanData, async () => listScanData(await readRegistry(db, web, log)));
  /** The service worker's script holds this, so it must be the same for every user, and leaves staged releases out. */
  async function listAppFiles(): Promise<AppFiles> {
    const [shell, remotes] = await Promise.all([readShell(web), served().then(servedBuilds)]);
    const under = (folder: string, files: Build['files']) =>
      files.map(({ name, integrity }) => ({ path: `${folder}/${name}`, integrity }));
    const files = remotes.flatMap((remote) => under(`/remotes/${remote.name}`, remote.files));
    return { remotes, files: [...under('/assets', shell.files), ...files] };
  }
  addRoute(app, registryRoutes.getAppFiles, listAppFiles);
  addRoute(app, releaseRoutes.listRemotes, async () => (await readRegistry(db, web, log)).remotes);

  addRoute(app, releaseRoutes.getRemote, async ({ params: { remote } }) => {
    const status = findRemote(await readRegistry(db, web, log), remote);
    const kept = await db
      .selectFrom('releases')
      .select('number')
      .where('remote', '=', remote)
      .where('was_live', '=', true)
      .orderBy('number')
      .execute();
    const entries = await db
      .selectFrom('release_log')
      .select(['at', 'action', 'release', 'actor as by', 'note'])
      .where('remote', '=', remote)
      .orderBy('position', 'desc')
      .limit(200)
      .execute();
    return {
      ...status,
      kept: [...(status.bundled ? [BUNDLED_RELEASE] : []), ...kept.map(({ number }) => number)],
      previewers: await countPreviewers(db, remote),
      log: entries.map((entry) => ({ ...entry, at: entry.at.toISOString() })),
    };
  });

  addRoute(app, releaseRoutes.publishRemote, async ({ params: { remote }, bytes }, request) => {
    const release = parseRelease(remote, await buffer(bytes));
    return unlessDiskFull(diskGuard, releaseRoutes.publishRemote, request, () =>
      change(request, remote, (each) => publish(each, release)),
    );
  });
  addRoute(app, releaseRoutes.rollBackRemote, ({ params, body }, request) =>
    change(request, params.remote, (each) => rollBack(each, body.to)),
  );
  addRoute(app, releaseRoutes.switchRemote, ({ params, body }, request) =>
    change(request, params.remote, (each) => setEnabled(each, body.isEnabled)),
  );

  addRoute(app, releaseRoutes.stageRelease, async ({ params: { remote }, query, bytes }, request) => {
    const release = parseRelease(remote, await buffer(bytes));
    return unlessDiskFull(diskGuard, releaseRoutes.stageRelease, request, () =>
      change(request, remote, (each) => stage(each, release, query.percent)),
    );
  });
  addRoute(app, releaseRoutes.rollOutRelease, ({ params, body }, request) =>
    change(request, params.remote, (each) => setShare(each, body.percent, body.release)),
  );
  addRoute(app, releaseRoutes.promoteRelease, ({ params, body }, request) =>
    change(request, params.remote, (each) => promote(each, body.release)),
  );
  addRoute(app, releaseRoutes.withdrawRelease, ({ params }, request) => change(request, params.remote, withdraw));
  addRoute(app, releaseRoutes.issuePreviewCode, async ({ params }, request) => {
    const code = createPreviewCode();
    await change(request, params.remote, (each) => setPreviewCode(each, code));
    return { code };
  });
  addRoute(app, releaseRoutes.resetPreviewers, ({ params }, request) =>
    change(request, params.remote, resetPreviewers),
  );
  addPreviewerRoutes(app, db, () => readRegistry(db, web, log));
  addTokenRoutes(app, db);
  return listAppFiles;
}
