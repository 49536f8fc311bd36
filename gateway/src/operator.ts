/** What the gateway can tell an operator of the install as a whole. */
import { ApiError, type SetUpCheck, operationRoutes } from '@holdfast/contracts';
import { addRoute, checkOf, dumpFolder, lastDumpTime, type Resources } from '@holdfast/service-kit';
import type { FastifyInstance } from 'fastify';
import { sql } from 'kysely';
import { isLocalUrl } from './private-server.ts';
import type { GatewaySettings } from './settings.ts';

const STALE_MS = 2 * 24 * 60 * 60 * 1000;
/** The first daily dump comes a few minutes after a start. */
const GRACE_SECONDS = 15 * 60;

function checkAddress({ publicUrl, isHttps }: GatewaySettings): SetUpCheck {
  const { unchecked, off, problem } = checkOf('HTTPS');
  const next = 'Put a proxy with a certificate in front, and set PUBLIC_URL to its address.';
  if (isHttps)
    return unchecked(`PUBLIC_URL is ${publicUrl}. The proxy was not tried from here.`, 'Open it in a browser.');
  if (isLocalUrl(publicUrl)) return off(`Holdfast works only on this machine, at ${publicUrl}.`, next);
  return problem(`Browsers will not encrypt at ${publicUrl}.`, next);
}

async function checkDatabase({ database, settings }: Resources): Promise<SetUpCheck> {
  const { ok, problem } = checkOf('Database');
  const kind = settings.databaseUrl ? 'Postgres' : `Embedded, in ${settings.dataDir}`;
  try {
    const { rows } = await sql<{ size: string }>`
      select pg_size_pretty(pg_database_size(current_database())) as size`.execute(database.schema('gateway'));
    return ok(`${kind}: ${rows[0]?.size}.`);
  } catch {
    return problem(`${kind}: it does not answer.`, 'Start it, and read its log.');
  }
}

function checkDumps({ settings }: Resources): SetUpCheck {
  const { ok, problem, unchecked } = checkOf('Dumps');
  const next = 'Run "holdfast server dump FILE" every day, and keep the files on another machine.';
  if (settings.databaseUrl) return unchecked('Holdfast takes none of Postgres by itself.', next);
  const last = lastDumpTime(dumpFolder(settings.dataDir), 'daily');
  if (last && Date.now() - last.getTime() < STALE_MS)
    return ok(`The last daily one is from ${last.toUTCString()}, on the database's own disk.`);
  return process.uptime() < GRACE_SECONDS
    ? unchecked('The first daily one comes a few minutes after a start.', next)
    : problem('No daily one is recent.', 'Check the disk’s space, and the log for "Database upkeep".');
}

function checkLeaks({ pwnedPasswordsUrl: url }: GatewaySettings): SetUpCheck {
  const { ok, off } = checkOf('Leaked passwords');
  if (url) return ok(`Browsers ask ${url}, if their user agrees. It was not tried just now.`);
  return off('The server is offline, so browsers ask nobody.', 'Set HOLDFAST_PWNED_URL, or unset HOLDFAST_OFFLINE.');
}

export function serveOperator(app: FastifyInstance, resources: Resources, settings: GatewaySettings): void {
  addRoute(app, operationRoutes.getGatewayChecks, async () => [
    await checkDatabase(resources),
    checkDumps(resources),
    checkAddress(settings),
    checkLeaks(settings),
  ]);

  addRoute(app, operationRoutes.takeDump, async () => {
    const { dumpToFolder } = resources.database;
    if (!dumpToFolder) throw new ApiError('conflict', 'This server runs on Postgres. Set DATABASE_URL to dump that.');
    return { name: await dumpToFolder() };
  });
}
