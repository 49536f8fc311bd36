// Release 0.1 had a queue of its own for emails. Its frozen sample has none waiting, so these are added here.
import { randomUUID } from 'node:crypto';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { operatorApi, runEverything } from '@holdfast/cli';
import { SCHEMA_PLANS } from '@holdfast/cli/schemas';
import { mailRoutes } from '@holdfast/contracts';
import {
  closeResources,
  migrateSchema,
  openResources,
  readCommonSettings,
  restoreDump,
  writeDump,
} from '@holdfast/service-kit';
import { freePort, newBacking, sqlOn } from '@holdfast/service-kit/testing';
import { expect, it, onTestFinished } from 'vitest';
import { startSmtpServer } from '../support/smtp-server.ts';

const WAIT = { timeout: 20_000 };
const FAILURE = 'The mail server answered RCPT TO with 450 4.2.0';
const EMAILS = [
  { subject: 'new', state: 'waiting', attempts: 0, userId: randomUUID() },
  { subject: 'from a visitor', state: 'waiting', attempts: 0 },
  { subject: 'due again', state: 'waiting', attempts: 7, failure: 'Timeout' },
  { subject: 'not yet due', state: 'waiting', attempts: 11, failure: FAILURE, dueInHours: 1 },
  ...['sent', 'refused', 'expired', 'capped', 'withdrawn'].map((state) => ({ state, attempts: 1 })),
];

const { migrationsByTable } = SCHEMA_PLANS.find(({ schema }) => schema === 'mail');
const first = (count, migrations) => Object.fromEntries(Object.entries(migrations).slice(0, count));
const RELEASED = {
  schema: 'mail',
  migrationsByTable: {
    kysely_migration: first(2, migrationsByTable.kysely_migration),
    kit_migration: first(3, migrationsByTable.kit_migration),
  },
};

/** Resolves to the settings of a new install, once `fill` has had its empty database. */
async function newInstall(fill) {
  const { env, remove } = await newBacking({ isEmpty: true });
  onTestFinished(remove);
  const resources = await openResources(readCommonSettings(env), env, () => undefined);
  await fill(resources.database).finally(() => closeResources(resources));
  return env;
}

async function fillAsReleased(database) {
  await migrateSchema(database, RELEASED);
  for (const { subject, state, attempts, userId = null, failure = null, dueInHours = 0 } of EMAILS)
    await sqlOn(database)(
      `insert into mail.letters (id, user_id, kind, mailbox, state, content, attempts, failure, due_at)
       values (gen_random_uuid(), $1, 'contact', 'help@example.test', $2, $3::text::jsonb, $4, $5, now() + make_interval(hours => $6))`,
      [
        userId,
        state,
        subject ? JSON.stringify({ to: 'help@example.test', subject, text: 'Text' }) : null,
        attempts,
        failure,
        dueInHours,
      ],
    );
}

async function restoredInstall() {
  let dump;
  await newInstall(async (database) => {
    await fillAsReleased(database);
    await writeDump(database, async (bytes) => (dump = await buffer(bytes)));
  });
  const options = { plans: SCHEMA_PLANS, whenUsed: '' };
  return newInstall((database) => restoreDump(database, Readable.from([dump]), options, async () => undefined));
}

it.each([
  ['database', () => newInstall(fillAsReleased)],
  ['dump', restoredInstall],
])('sends each email that waited in a 0.1 %s once, when it is due', { timeout: 120_000 }, async (_, install) => {
  const smtp = await startSmtpServer();
  onTestFinished(() => smtp.close());
  const env = { ...(await install()), PORT: String(await freePort()), SMTP_URL: smtp.url };
  const running = await runEverything(env, () => undefined);
  onTestFinished(() => running.stop());
  const sql = sqlOn(running.resources.database);
  const jobs = () => sql('select attempts from mail.jobs');
  const subjects = () => smtp.emails.map(({ subject }) => subject).sort();

  await expect.poll(jobs, WAIT).toEqual([{ attempts: 11 }]);
  expect(subjects()).toEqual(['due again', 'from a visitor', 'new']);
  const { letters: counts } = await operatorApi(env)(mailRoutes.listMessages, { query: {} });
  expect(counts).toEqual({ waiting: 1, refused: 1, expired: 1, capped: 1, lastFailure: FAILURE });

  await sql('update mail.jobs set due_at = now()');
  await expect.poll(jobs, WAIT).toEqual([]);
  expect(subjects()).toEqual(['due again', 'from a visitor', 'new', 'not yet due']);
  expect(await sql('select 1 from mail.letters where content is not null or failure is not null')).toEqual([]);

  // As a replica of 0.1 would queue one, during a rolling upgrade.
  const withoutJob = `insert into mail.letters (id, kind, mailbox, state, content)
    values (gen_random_uuid(), 'contact', 'help@example.test', 'waiting', '{}')`;
  await expect(sql(withoutJob)).rejects.toThrow(/check constraint/);
});
