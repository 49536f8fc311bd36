import type { PGlite } from '@electric-sql/pglite';
import type { PostgresPool, PostgresPoolClient } from 'kysely';
import { codeOf } from '../startup-error.ts';

/** Nothing cancels a statement here but the write-ahead log (WAL) running out of disk space. */
export const wasCancelled = (error: unknown) => codeOf(error) === '57014';

/** A pool of PGlite's one connection, behind a mutex. Using the outer handle inside a transaction deadlocks. */
export function singleConnection(pglite: PGlite) {
  let queueTail = Promise.resolve();

  function acquire(): Promise<() => void> {
    const previous = queueTail;
    return new Promise((resolve) => {
      queueTail = new Promise((release) => {
        void previous.then(() => {
          // PGlite works without yielding, so a queue of callers would otherwise starve sockets and timers.
          setImmediate(resolve, release);
        });
      });
    });
  }

  async function query(text: string, parameters: readonly unknown[]) {
    const { rows, affectedRows = 0 } = await pglite.query(text, [...parameters]).catch((error: unknown) => {
      if (!wasCancelled(error)) throw error;
      throw Object.assign(new Error('The disk has no room for the log of this statement.'), { code: '53100' });
    });
    // Kysely reads the count only from a command that changes rows.
    return { rows, rowCount: affectedRows, command: 'UPDATE' };
  }

  async function exclusively<Result>(work: () => Promise<Result>): Promise<Result> {
    const release = await acquire();
    try {
      return await work();
    } finally {
      release();
    }
  }

  const pool: PostgresPool = {
    connect: async () => ({ query: query as PostgresPoolClient['query'], release: await acquire() }),
    end: () => Promise.resolve(),
  };
  return { pool, exclusively };
}
