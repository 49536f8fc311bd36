import { buffer } from 'node:stream/consumers';
import { type AppFiles, type Build, BUNDLED_RELEASE, registryRoutes, releaseRoutes } from '@holdfast/contracts';
import { addRoute, type Log, type DiskGuard, unlessDiskFull } from '@holdfast/service-kit';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { sql } from 'kysely';
import { readShell, type WebFolders } from '../web/bundled.ts';
import { type Change, type ReleaseLogEntry, publish, rollBack, setEnabled, findRemote } from './change.ts';
import { servedBuilds, readRegistry } from './registry.ts';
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
  let lastServed: Build[] | undefined;

  /** While the database is away, pages still load as they last did. */
  async function served(): Promise<Build[]> {
    try {
      return (lastServed = servedBuilds(await readRegistry(db, web, log)));
    } catch (error) {
      if (lastServed) return lastServed;
      throw error;
    }
  }

  function change(request: FastifyRequest, remote: string, work: (change: Change) => Promise<ReleaseLogEntry>) {
    return db.transaction().execute(async (trx) => {
      // Readers go on. Two releases must not both find an address free.
      await sql`lock table gateway.remotes in exclusive mode`.execute(trx);
      // Again, since a token may be revoked while its upload goes on.
      const actor = hasReleaseToken(request) ? await requireReleaseToken(trx, request) : OPERATOR;
      const { note = '', ...done } = await work({ ...(await readRegistry(trx, web, log)), trx, remote });
      await trx
        .insertInto('release_log')
        .values({ remote, actor, note, ...done })
        .execute();
      return findRemote(await readRegistry(trx, web, log), remote);
    });
  }

  addRoute(app, registryRoutes.getRegistry, async () => ({ remotes: await served() }));
  async function listAppFiles(): Promise<AppFiles> {
    const [shell, remotes] = await Promise.all([readShell(web), served()]);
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
  addTokenRoutes(app, db);
  return listAppFiles;
}
