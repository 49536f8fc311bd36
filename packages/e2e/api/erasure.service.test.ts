// Tables and routes are discovered, so what is added later is covered too.
import fs from 'node:fs';
import path from 'node:path';
import { accountRoutes, safetyRoutes, SERVICE_NAMES, teamServiceRoutes } from '@holdfast/contracts';
import { schemaOf } from '@holdfast/service-kit';
import { exportItems, provePassword } from '@holdfast/vault-core';
import { expect, it } from 'vitest';
import { allRows, settled } from '../support/all-rows.ts';
import { useCheapStretching } from '../support/cheap-stretching.ts';
import { newAccount, PASSWORD, signInElsewhere } from '../support/client.ts';
import { useServer } from '../support/in-process.ts';
import { call, listOperations, markProved, useEverything } from '../support/operations.ts';
import { addApp } from '../support/second-factor.ts';

useCheapStretching();

const server = useServer({}, { withTeamService: true });
const SHORT_WAIT = { timeout: 30_000 };

/** Tables that hold nothing about any one user. Any other must have a `user_id`, or cascade from a table that has. */
const TABLES_WITHOUT_USERS =
  /\.(kysely_migration(_lock)?|kit_migration|outbox|erased_users|transient_rate_limits)$|^account\.(users|server_secret|restores)$|^dark_web\.(source_calls|source_pauses|lists|list_entries|site_lists)$|^vpn\.nodes$|^vault\.deleted_vaults$|^backup\.(doomed_objects|stale_index|awaited_vaults)$|^gateway\.(remotes|releases|release_(files|log|tokens)|transient_daily_dumps|team_(services|erasures))$/;

const passTime = ({ id }, interval) =>
  server.sql('update account.users set erase_at = erase_at - $2::interval where id = $1', [id, interval]);

async function close({ profile, user }) {
  await markProved(server, user);
  return profile.api(safetyRoutes.closeAccount, {});
}

function filesHolding(text) {
  const files = fs
    .readdirSync(server.dataDir, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile());
  return files
    .map((entry) => path.join(entry.parentPath, entry.name))
    .filter(
      (file) => !/^(database|dumps)/.test(path.relative(server.dataDir, file)) && fs.readFileSync(file).includes(text),
    );
}

it('lets a closed account only undo or export, and undoing gives everything back', async () => {
  const device = await newAccount(server.url);
  await device.edit(await device.add('Bank', { password: 'first' }), { password: 'second' });
  await device.items.trash(await device.add('Old'));
  await device.sync();
  const other = await signInElsewhere(server.url, device.user.username);
  const { eraseAt } = await close(device);
  expect(Math.round((Date.parse(eraseAt) - Date.now()) / 3_600_000)).toBe(30 * 24);
  expect((await other.sync()).error.code).toBe('signed-out');

  const again = await signInElsewhere(server.url, device.user.username);
  const allowed = [];
  for (const operation of (await listOperations(server.url)).filter(
    ({ isPublic, needsToken, path }) => !isPublic && !needsToken && !path.endsWith('/reopen'),
  )) {
    if ((await call(again.profile, operation)).code !== 'account-closed') allowed.push(operation.name);
  }
  expect(allowed.sort()).toEqual([
    'DELETE /api/shared-vaults/{id}/membership',
    'GET /api/attachments/{id}',
    'GET /api/attachments/{id}/chunk',
    'GET /api/config',
    'GET /api/events',
    'GET /api/export-passwords/sealed',
    'GET /api/session/key',
    'GET /api/shared-vaults',
    'GET /api/shared-vaults/{id}/rosters',
    'GET /api/user',
    'GET /api/user/keyring',
    'GET /api/vault',
    'GET /api/vault-index',
    'GET /api/vault/{id}',
    'GET /api/vaults',
    'POST /api/export-passwords',
    'POST /api/proof',
    'POST /api/proof/start',
    'POST /api/session/activity',
    'PUT /api/user/keyring',
  ]);

  await again.add('Unsent');
  await expect(exportItems(again.profile.api, again.engine)).rejects.toMatchObject({ code: 'proof-required' });
  await provePassword(again.profile.api, PASSWORD);
  const { items, warnings } = await exportItems(again.profile.api, again.engine);
  expect(warnings).toEqual([]);
  expect({ items }).toMatchObject({
    items: [
      { item: { siteName: 'Bank', password: 'second' }, history: [{ item: { password: 'first' } }] },
      { item: { siteName: 'Unsent' } },
      { item: { siteName: 'Old', deletedAt: expect.any(String) } },
    ],
  });

  await again.profile.api(safetyRoutes.reopenAccount, {});
  expect(await again.sync()).toMatchObject({ error: null, unsent: 0 });
  expect(await again.profile.api(accountRoutes.getUser, {})).toMatchObject({
    eraseAt: null,
    subscriptionPlan: 'complete',
  });
});

it('has no table that erasure would miss', async () => {
  // A vault goes with its last member, which the vault service's own tests show.
  const uncovered = `
    with recursive covered as (
      select attrelid as id from pg_attribute where attname = 'user_id' or attrelid = to_regclass('vault.vaults')
      union select conrelid from pg_constraint join covered on confrelid = id where confdeltype = 'c')
    select schemaname || '.' || tablename as name from pg_tables
    where schemaname not in ('pg_catalog', 'information_schema')
      and format('%I.%I', schemaname, tablename)::regclass::oid not in (select id from covered)`;
  const missed = (await Promise.all(server.databases.map((sql) => sql(uncovered)))).flat();
  expect(missed.length).toBeGreaterThan(5);
  expect(missed.filter(({ name }) => !TABLES_WITHOUT_USERS.test(name))).toEqual([]);
});

it(
  'leaves no row or file of a user after 30 days, even from a late event, and spares everyone else',
  { timeout: 120_000 },
  async () => {
    const [leaver, waiter, stayer] = await Promise.all(
      ['leaver', 'waiter', 'stayer'].map((name) =>
        newAccount(server.url, { email: `${name}@example.test`, name: `${name} by name` }),
      ),
    );
    await server.sql('create table vault.added_later (user_id uuid)');
    for (const device of [leaver, waiter, stayer]) {
      await useEverything(server, device);
      await addApp(device.profile);
      await server.sql('insert into vault.added_later values ($1)', [device.user.id]);
    }
    for (const device of [leaver, waiter]) await close(device);
    await settled(server.databases);
    const rowsOf = async ({ user }) =>
      (await allRows(server.databases)).filter(({ row }) =>
        [user.id, user.username, user.email, user.name].some((text) => row.includes(text)),
      );
    const schemas = new Set((await rowsOf(leaver)).map(({ table }) => table.split('.')[0].replaceAll('"', '')));
    const admitted = (await server.operator(teamServiceRoutes.listTeamServices, {})).map(({ name }) => name);
    expect([...schemas].sort()).toEqual(['gateway', ...[...SERVICE_NAMES, ...admitted].map(schemaOf)].sort());
    await expect.poll(() => filesHolding(leaver.user.email), SHORT_WAIT).not.toEqual([]);

    await passTime(waiter.user, '29 days 23 hours');
    const tablesOf = async (device) => new Set((await rowsOf(device)).map(({ table }) => table));
    const others = [await tablesOf(waiter), await tablesOf(stayer)];
    await passTime(leaver.user, '30 days');
    await expect.poll(() => rowsOf(leaver), SHORT_WAIT).toEqual([]);

    const alerts = [{ kind: 'weak_password', key: 'late', itemId: null, active: true }];
    await server.bus.publish({
      id: crypto.randomUUID(),
      type: 'alert.reported',
      data: { userId: leaver.user.id, sequence: 99, alerts },
    });
    await settled(server.databases);
    expect([await rowsOf(leaver), filesHolding(leaver.user.email)]).toEqual([[], []]);
    expect([await tablesOf(waiter), await tablesOf(stayer)]).toEqual(others);
    await expect(signInElsewhere(server.url, leaver.user.username)).rejects.toMatchObject({
      code: 'wrong-credentials',
    });
    expect(await (await newAccount(server.url, { username: leaver.user.username })).sync()).toMatchObject({
      revision: 0,
    });
  },
);

it('erases nothing on an event about an account that still exists', async () => {
  const device = await newAccount(server.url);
  await device.add('Bank', { password: 'kept' });
  await device.sync();
  const [living, gone] = [device.user.id, crypto.randomUUID()];
  for (const userId of [living, gone])
    await server.bus.publish({ id: crypto.randomUUID(), type: 'account.erased', data: { userId } });

  const marks = SERVICE_NAMES.map((name) => `select id_hash from ${name.replace('-', '_')}.erased_users`);
  const markedBy = (userId) =>
    server.sql(`select from (${marks.join(' union all ')}) as marks where id_hash = sha256($1::text::bytea)`, [userId]);
  // Each part takes them in order, so it has by then seen the first.
  await expect.poll(() => markedBy(gone), SHORT_WAIT).toHaveLength(SERVICE_NAMES.length);
  expect(await markedBy(living)).toEqual([]);
  expect(await device.sync()).toMatchObject({ error: null });
  expect(await (await signInElsewhere(server.url, device.user.username)).contents()).toEqual(await device.contents());
});
