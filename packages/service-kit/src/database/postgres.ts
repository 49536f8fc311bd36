import { Kysely, PostgresDialect, type PostgresPool, type PostgresPoolClient } from 'kysely';
import pg from 'pg';
import type { Log } from '../log.ts';
import { codeOf, StartupError } from '../startup-error.ts';
import { type Database, INT8_OID } from './database.ts';
import { statementName } from './prepared.ts';

function withPreparedStatements(pool: pg.Pool): PostgresPool {
  return {
    async connect() {
      const client = await pool.connect();
      const query = (text: string, values: unknown[]) => client.query({ name: statementName(text), text, values });
      return {
        query: query as unknown as PostgresPoolClient['query'],
        release: () => {
          client.release();
        },
      };
    },
    end: () => pool.end(),
  };
}

export async function openPostgres(url: string, log: Log): Promise<Database> {
  const types = new pg.TypeOverrides();
  types.setTypeParser(INT8_OID, Number);
  // An idle connection outlasts the gap between batches of scheduled scans, and so keeps its prepared statements.
  const pool = new pg.Pool({ connectionString: url, types, connectionTimeoutMillis: 5000, idleTimeoutMillis: 30_000 });
  // Without listeners, a connection that the server drops would end the process. Its queries fail by themselves.
  pool.on('error', (error) => {
    log.warn({ err: error }, 'A database connection was lost');
  });
  pool.on('connect', (client) => client.on('error', () => undefined));
  try {
    await pool.query('select 1');
  } catch (error) {
    await pool.end();
    const cause = error instanceof pg.DatabaseError ? error.message : (codeOf(error) ?? 'no answer');
    throw new StartupError(`Cannot use Postgres (${cause}). Check that it is running and that DATABASE_URL is right.`);
  }
  const db = new Kysely<unknown>({ dialect: new PostgresDialect({ pool: withPreparedStatements(pool) }) });
  return {
    schema: <Tables>(name: string) => db.withSchema(name) as Kysely<Tables>,
    beforeMigration: () => Promise.resolve(),
    close: () => pool.end(),
  };
}
