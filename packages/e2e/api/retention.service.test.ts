import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import { accountRoutes, mailRoutes, passwordRoutes } from '@holdfast/contracts';
import { PRUNING_MS } from '@holdfast/service-kit';
import { beforeAll, expect, it } from 'vitest';
import { storedAccount } from '../support/client.ts';
import { useServer } from '../support/in-process.ts';
import { idColumnOf } from '../support/user-rows.ts';

const server = useServer();
const SHORT_WAIT = { timeout: 30_000 };
const MANUAL = new URL('../../../docs/operator/retention.md', import.meta.url);
const HASH = `sha256(gen_random_uuid()::text::bytea)`;
const ID = 'gen_random_uuid()';
let owner, bystander;

beforeAll(async () => {
  [owner, bystander] = [await storedAccount(server.url), await storedAccount(server.url)];
  for (const device of [owner, bystander]) await device.add('Bank').then(() => device.sync());
});

/** The values are SQL, in which `n` counts the rows from 1. */
const insert = (table, count, values) =>
  server.sql(`insert into ${table} (${Object.keys(values)})
    select ${Object.values(values)} from generate_series(1, ${count}) as n`);
const of = ({ user }, column = 'user_id') => ({ [column]: `'${user.id}'::uuid` });
const valuesOf = async (column, table, where) =>
  (await server.sql(`select ${column} as value from ${table} where ${where} order by 1`)).map(({ value }) => value);
const daysAgo = (days) => `now() - interval '${days} days'`;

function afterPruning(read) {
  server.runChores(PRUNING_MS);
  return expect.poll(read, SHORT_WAIT);
}

it('states a bound for every table in the manual, and for no other', async () => {
  const cells = fs.readFileSync(MANUAL, 'utf8').match(/(?<=\| )`[^|]*(?=\|$)/gm);
  const stated = cells.join().match(/[\w*]+\.\w+/g);
  const tables = await valuesOf(`schemaname || '.' || tablename`, 'pg_tables', `schemaname !~ '^(pg_|information_)'`);
  const covers = (name, table) => name === table || name === table.replace(/^\w+/, '*');
  expect(tables.filter((table) => !stated.some((name) => covers(name, table)))).toEqual([]);
  expect(stated.filter((name) => !tables.some((table) => covers(name, table)))).toEqual([]);
});

const EMAIL = { id: ID, kind: `'test'`, mailbox: `'a@example.test'`, state: `'capped'` };
const MESSAGE = { name: `'A'`, email: `'a@example.test'`, subject: `'Hello'`, message: `'Hello'` };
const ALERT = { kind: `'vault_exported'`, key: ID, sequence: 1, active: true };

it.each([
  ['vault.writes', 'created_at', 30, 1000, { id: ID, revision: 1, head_hash: HASH }],
  ['vault.lookups', 'created_at', 90, 1000, { device_id: ID }],
  ['account.device_sign_outs', 'signed_out_at', null, 10_000, { token_hash: HASH }],
  ['alerts.alerts', 'reported_at', null, 10_000, ALERT],
  ['mail.letters', 'created_at', null, 1000, EMAIL],
  ['mail.addresses', 'left_at', 30, 1000, { address: ID, standing: `'unverified'` }],
  ['mail.findings', 'raised_at', 30, 10_000, { event_id: ID, kind: `'test'`, count: 1, gathered: true }],
])('keeps of %s, by %s (days: %s), each account’s newest %i', async (table, time, days, count, values) => {
  const column = idColumnOf(table);
  const aged = (device, rows, age) => insert(table, rows, { ...of(device, column), ...values, [time]: age });
  const agesOf = ({ user }) =>
    valuesOf(`extract(day from now() - ${time})::int`, table, `${column} = '${user.id}' and ${time} < ${daysAgo(1)}`);
  await server.sql(`delete from ${table}`);
  await aged(owner, 5, daysAgo(3));
  await aged(owner, count, daysAgo(2));
  const ages = days ? [days - 1, days + 1] : [20];
  for (const age of ages) await aged(bystander, 1, daysAgo(age));
  await afterPruning(async () => [await agesOf(owner), await agesOf(bystander)]).toEqual([
    Array(count).fill(2),
    [ages[0]],
  ]);
});

it('keeps a year of the security log, where a flood pushes out no other kind and no day’s first entries', async () => {
  const log = (count, kind, detail, created_at) =>
    insert('account.security_events', count, { ...of(owner), kind: `'${kind}'`, detail: `'${detail}'`, created_at });
  const morning = (days) => `date_trunc('day', ${daysAgo(days)}) + n * interval '1 second'`;
  await log(1, 'exported', 'too old', daysAgo(366));
  await log(1, 'exported', 'old', daysAgo(364));
  await log(20, 'email-changed', 'other kind', morning(2));
  await log(3, 'exported', 'intruder', morning(2));
  await log(1100, 'exported', 'flood', `${morning(2)} + interval '1 hour'`);
  const counts = `select detail, count(*)::int from account.security_events
    where created_at < ${daysAgo(1)} group by 1 order by 1`;
  await afterPruning(async () => (await server.sql(counts)).map(({ detail, count }) => [detail, count])).toEqual([
    ['flood', 1007],
    ['intruder', 3],
    ['old', 1],
    ['other kind', 20],
  ]);
});

it('forgets cleared alerts and dismissed one-off ones, but no dismissal whose cause lasts', async () => {
  const weak = { kind: `'weak_password'` };
  for (const [key, values] of Object.entries({
    cleared: { ...weak, active: false },
    'dismissed export': { dismissed: true },
    'kept: cleared lately': { ...weak, active: false, reported_at: daysAgo(29) },
    'kept: dismissed finding': { ...weak, dismissed: true },
    'kept: unread export': {},
  })) {
    const alert = { ...ALERT, key: `'test ${key}'`, reported_at: daysAgo(31), ...values };
    await insert('alerts.alerts', 1, { ...of(bystander), ...alert });
  }
  await afterPruning(() => valuesOf('substr(key, 6)', 'alerts.alerts', `key like 'test %'`)).toEqual([
    'kept: cleared lately',
    'kept: dismissed finding',
    'kept: unread export',
  ]);
});

it('forgets findings whose cause is long gone, but not one that the user marked as resolved', async () => {
  const subject_id = `'${randomUUID()}'::uuid`;
  await insert('social.subjects', 1, { id: subject_id, user_id: ID, key: `'a'`, label: `'a'`, data: `'{}'` });
  const finding = { subject_id, check_name: `'test'`, key: ID, details: `'{}'`, resolved_at: daysAgo(366) };
  for (const by of ['scan', 'user']) await insert('social.findings', 1, { ...finding, resolved_by: `'${by}'` });
  await afterPruning(() => valuesOf('resolved_by', 'social.findings', 'true')).toEqual(['user']);
});

it('signs out the least used of too many devices, and goes on with the one in use', async () => {
  const device = {
    token_hash: HASH,
    name: `'Old ' || n`,
    type: `'desktop'`,
    last_seen: `now() - n * interval '1 day'`,
  };
  await insert('account.devices', 100, { ...of(owner), ...device });
  await afterPruning(() => valuesOf('detail', 'account.security_events', `kind = 'device-signed-out'`)).toEqual([
    'Old 100, the least used of over 100 devices',
  ]);
  expect(await valuesOf('name', 'account.devices', `user_id = '${owner.user.id}'`)).toHaveLength(100);
  expect(await owner.profile.api(accountRoutes.getUser, {})).toMatchObject({ id: owner.user.id });
});

it('signs out no browser for a script that signs the command in afresh on every run', async () => {
  const device = { ...of(bystander), token_hash: HASH };
  await insert('account.devices', 1, { ...device, name: `'Spare phone'`, type: `'mobile'`, last_seen: daysAgo(200) });
  await insert('account.devices', 101, { ...device, name: `'Script'`, type: `'command'`, last_seen: daysAgo(1) });
  const count = async (name) =>
    (await valuesOf('id', 'account.devices', `user_id = '${bystander.user.id}' and name = '${name}'`)).length;
  await afterPruning(async () => [await count('Script'), await count('Spare phone')]).toEqual([100, 1]);
});

it('keeps a device’s newest 1,000 sessions', async () => {
  const mine = `user_id = '${bystander.user.id}'`;
  const [device] = await valuesOf('device_id', 'gateway.transient_sessions', mine);
  const session = { id_hash: HASH, device_id: `'${device}'`, unlocked_until: 'now()', expires_at: daysAgo(-1) };
  await insert('gateway.transient_sessions', 1005, { ...of(bystander), ...session });
  server.runChores(60_000);
  await expect.poll(() => valuesOf('1', 'gateway.transient_sessions', mine), SHORT_WAIT).toHaveLength(1000);
  expect(await bystander.profile.api(accountRoutes.getUser, {})).toMatchObject({ id: bystander.user.id });
});

it('refuses a flood of contact messages, which pushes out none', async () => {
  const body = { name: 'A', email: 'a@example.test', subject: 'Hello', message: 'Hello' };
  const write = ({ profile }) => profile.api(mailRoutes.sendContactMessage, { body });
  await insert('mail.messages', 100, { ...of(owner), ...MESSAGE });
  await insert('mail.messages', 101, { ...of(owner), ...MESSAGE, received_at: daysAgo(31) });
  await expect(write(owner)).rejects.toThrow('at most 100 messages from one account in 30 days');
  await write(bystander);
  await afterPruning(async () => (await valuesOf('id', 'mail.messages', 'true')).length).toBe(201);
});

it('refuses one temporary password too many', async () => {
  const [vaultId] = Object.keys(await owner.contents());
  const { api } = owner.profile;
  await insert('vault.temporary_passwords', 1000, { ...of(owner), item_id: ID, expires_at: daysAgo(-1) });
  await expect(api(passwordRoutes.startTemporaryPassword, { body: { vaultId, expiresIn: 1 } })).rejects.toThrow(
    'At most 1,000 temporary passwords',
  );
});
