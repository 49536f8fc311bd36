import fs from 'node:fs';
import path from 'node:path';
import { type CommonSettings, createLog, type Database, openDatabase, StartupError } from '@holdfast/service-kit';

/** Opening an embedded database that is not there would make one. */
export function requireDatabase({ databaseUrl, dataDir }: CommonSettings): void {
  if (!databaseUrl && !fs.existsSync(path.join(dataDir, 'database')))
    throw new StartupError(`There is no database in ${dataDir}. Run this with the server's settings.`);
}

export async function withDatabase<Result>(
  settings: CommonSettings,
  work: (database: Database) => Promise<Result>,
): Promise<Result> {
  // Logs go to standard output, and so may a dump.
  const database = await openDatabase(settings, createLog('silent'));
  try {
    return await work(database);
  } finally {
    await database.close();
  }
}
