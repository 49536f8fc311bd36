import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import pg from 'pg';
import { freePort, launch, removeFolder, requireProgram, tempFolder } from './processes.ts';
import { migrateAll } from './template.ts';

const DEBIAN_HOME = '/usr/lib/postgresql';

export function postgresProgram(name) {
  const versions = fs.existsSync(DEBIAN_HOME) ? fs.readdirSync(DEBIAN_HOME) : [];
  return requireProgram(
    name,
    'postgresql',
    versions.map((version) => path.join(DEBIAN_HOME, version, 'bin')),
  );
}

/** Postgres refuses to run as root. */
function unprivilegedUser() {
  if (process.getuid?.() !== 0) return {};
  const id = (flag) => Number(execFileSync('id', [flag, 'nobody']));
  return { uid: id('-u'), gid: id('-g') };
}

export async function startPostgres() {
  const [initdb, postgres] = [postgresProgram('initdb'), postgresProgram('postgres')];
  const [folder, port, user] = [tempFolder(), await freePort(), unprivilegedUser()];
  if (user.uid) fs.chownSync(folder, user.uid, user.gid);
  const options = { ...user, cwd: folder, env: { ...process.env, LC_ALL: 'C' } };
  execFileSync(initdb, ['-D', folder, '-U', 'holdfast', '-A', 'trust', '-E', 'UTF8', '--no-sync'], options);
  const args = ['-D', folder, '-p', String(port), '-h', '127.0.0.1', '-k', '', '-c', 'max_connections=250'];
  const start = () => launch(postgres, args, options).waitFor(/ready to accept connections/);
  let server = await start();
  return {
    url: `postgres://holdfast@127.0.0.1:${port}/postgres`,
    folder,
    log: () => server.output,
    pid: () => server.pid,
    /** Kills a backend. Postgres answers by killing all the others, and recovers from its log as after a crash. */
    async crash() {
      const seen = server.output.split('ready to accept').length;
      const client = new pg.Client(this.url).on('error', () => undefined);
      await client.connect();
      process.kill((await client.query('select pg_backend_pid() as pid')).rows[0].pid, 'SIGKILL');
      await server.waitFor({ test: (output) => output.split('ready to accept').length > seen });
    },
    /** As an operator would: it ends every connection, and is gone until `whileDown` has resolved. */
    async restart(whileDown) {
      await server.stop('SIGINT');
      await whileDown?.();
      server = await start();
    },
    async stop() {
      await server.stop('SIGINT');
      removeFolder(folder);
    },
  };
}

export async function query(url, text, values = []) {
  const client = new pg.Client(url);
  await client.connect();
  try {
    return (await client.query(text, values)).rows;
  } finally {
    await client.end();
  }
}

export async function preparePostgresTemplate(serverUrl, plans) {
  await query(serverUrl, 'create database migrated');
  const folder = tempFolder();
  await migrateAll(plans, { HOLDFAST_DATA_DIR: folder, DATABASE_URL: serverUrl.replace(/postgres$/, 'migrated') });
  removeFolder(folder);
}

/** With every part's tables and no rows, or with `isEmpty` not even tables. */
export async function createDatabase(serverUrl, { isEmpty = false } = {}) {
  const name = `test_${crypto.randomUUID().replaceAll('-', '')}`;
  await query(serverUrl, `create database ${name} template ${isEmpty ? 'template1' : 'migrated'}`);
  return serverUrl.replace(/postgres$/, name);
}
