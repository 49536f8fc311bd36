/** What the gateway can tell an operator of the install as a whole. */
import { ApiError, type SetUpCheck, operationRoutes } from '@holdfast/contracts';
import { addRoute, checkOf, type Resources } from '@holdfast/service-kit';
import type { FastifyInstance } from 'fastify';
import { sql } from 'kysely';
import { checkDumps } from './daily-dumps.ts';
import { isLocalUrl } from './private-server.ts';
import type { GatewaySettings } from './settings.ts';
import type { OwnHttps } from './tls/own-https.ts';

function checkAddress({ publicUrl, isHttps }: GatewaySettings): SetUpCheck {
  const { unchecked, off, problem } = checkOf('HTTPS');
  const next = 'For phones at home, use "holdfast start --lan". With a domain, see docs/operator/https.md.';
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

function checkDisk({ database }: Resources): SetUpCheck {
  return (
    database.diskGuard?.check() ??
    checkOf('Disk').unchecked(
      'Holdfast does not know where Postgres keeps its data, so it cannot stop before that disk is full.',
      'If it is on this machine, set HOLDFAST_POSTGRES_DISK_DIR to any folder on that disk. Otherwise monitor it there.',
    )
  );
}

function checkLeaks({ pwnedPasswordsUrl: url }: GatewaySettings): SetUpCheck {
  const { ok, off } = checkOf('Leaked passwords');
  if (url) return ok(`Browsers ask ${url}, if their user agrees. It was not tried just now.`);
  return off('The server is offline, so browsers ask nobody.', 'Set HOLDFAST_PWNED_URL, or unset HOLDFAST_OFFLINE.');
}

export function addOperatorRoutes(
  app: FastifyInstance,
  resources: Resources,
  settings: GatewaySettings,
  https?: OwnHttps,
): void {
  addRoute(app, operationRoutes.getGatewayChecks, async () => [
    await checkDatabase(resources),
    checkDisk(resources),
    await checkDumps(resources.database),
    https?.check() ?? checkAddress(settings),
    checkLeaks(settings),
  ]);

  addRoute(app, operationRoutes.takeDump, async () => {
    const { dumpToFolder } = resources.database;
    if (!dumpToFolder) throw new ApiError('conflict', 'This server runs on Postgres. Set DATABASE_URL to dump that.');
    return { name: await dumpToFolder() };
  });
}
