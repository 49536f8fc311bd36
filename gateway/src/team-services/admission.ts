/** The operator's routes for teams' services. */
import { ApiError, isOwnService, ownersOf, teamServiceRoutes } from '@holdfast/contracts';
import { addRoute } from '@holdfast/service-kit';
import type { FastifyInstance } from 'fastify';
import { sql } from 'kysely';
import type { Admitted, Directory } from '../upstreams/directory.ts';
import type { Db } from './tables.ts';
import { newServiceToken } from './tokens.ts';

const noSuchService = () => new ApiError('not-found', 'No service of that name is admitted.');

export const listAdmitted = (db: Db): Promise<Admitted[]> =>
  db.selectFrom('team_services').select(['name', 'prefix', 'addresses']).orderBy('name').execute();

function admit(db: Db, name: string, addresses: string[], wanted: string | undefined) {
  if (isOwnService(name) || name === 'gateway' || name === 'dumps')
    throw new ApiError('conflict', `Holdfast has a part named ${name}. Choose another name.`);
  return db.transaction().execute(async (trx) => {
    await sql`lock table gateway.team_services in share row exclusive mode`.execute(trx);
    const admitted = await listAdmitted(trx);
    const known = admitted.find((service) => service.name === name);
    const prefix = wanted ?? known?.prefix ?? `/api/${name}`;
    const owner = ownersOf(admitted)(prefix) ?? name;
    if (owner !== name) throw new ApiError('conflict', `${prefix} belongs to ${owner}. Choose another prefix.`);
    if (known) {
      await trx.updateTable('team_services').set({ prefix, addresses }).where('name', '=', name).execute();
      return { prefix, token: null };
    }
    const { token, hash } = newServiceToken();
    await trx.insertInto('team_services').values({ name, prefix, addresses, token_hash: hash }).execute();
    return { prefix, token };
  });
}

export function addAdmissionRoutes(app: FastifyInstance, db: Db, directory: Directory): void {
  addRoute(app, teamServiceRoutes.listTeamServices, async () => {
    const rows = await db
      .selectFrom('team_services')
      .leftJoin('team_erasures', 'service', 'name')
      .select(['name', 'prefix', 'addresses', sql<boolean>`token_hash is not null`.as('hasToken')])
      .select([sql<number>`count(erased_id)`.as('waitingErasures'), sql<Date | null>`min(erased_at)`.as('oldest')])
      .groupBy('name')
      .orderBy('name')
      .execute();
    return rows.map((row) => ({ ...row, oldestErasureAt: row.oldest?.toISOString() ?? null }));
  });

  addRoute(app, teamServiceRoutes.admitService, async ({ params, body }) => {
    const addresses = [...new Set(body.addresses.map((address) => new URL(address).origin))];
    const admitted = await admit(db, params.service, addresses, body.prefix);
    await directory.readAdmitted();
    return admitted;
  });

  addRoute(app, teamServiceRoutes.replaceServiceToken, async ({ params }) => {
    const { token, hash } = newServiceToken();
    const { numUpdatedRows } = await db
      .updateTable('team_services')
      .set({ token_hash: hash })
      .where('name', '=', params.service)
      .executeTakeFirstOrThrow();
    if (!numUpdatedRows) throw noSuchService();
    return { token };
  });

  addRoute(app, teamServiceRoutes.removeService, async ({ params }) => {
    const removal = db.deleteFrom('team_services').where('name', '=', params.service);
    if (!(await removal.executeTakeFirstOrThrow()).numDeletedRows) throw noSuchService();
    await directory.readAdmitted();
    return { success: true } as const;
  });
}
