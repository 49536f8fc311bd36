/** Creating and migrating a database takes seconds, so it is done once, and each test gets a copy. */
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { openDurablePglite } from '../src/database/durable-pglite.ts';
import { closeResources, migrateSchema, openResources, readCommonSettings } from '../src/index.ts';
import { removeFolder, tempFolder } from './processes.ts';

const modules = fileURLToPath(new URL('../node_modules', import.meta.url));
const { version } = JSON.parse(fs.readFileSync(path.join(modules, '@electric-sql/pglite/package.json'), 'utf8'));
const CACHE = path.join(modules, '.cache');
const EMPTY = path.join(CACHE, `empty-pglite-${version}`);

/** Migrates the database that these settings name. */
export async function migrateAll(plans, env) {
  const resources = await openResources(readCommonSettings(env), env, () => undefined);
  for (const plan of plans) await migrateSchema(resources.database, plan);
  await closeResources(resources);
}

/** For a run's global set-up. The migrated template is named after its migrations, so it cannot go stale. */
export async function prepareTemplates(plans) {
  fs.mkdirSync(CACHE, { recursive: true });
  if (!fs.existsSync(EMPTY)) await (await openDurablePglite(EMPTY, () => undefined)).close();
  const hash = createHash('sha256').update(JSON.stringify(plans)).digest('hex').slice(0, 16);
  const migrated = path.join(CACHE, `migrated-pglite-${version}-${hash}`);
  if (!fs.existsSync(migrated)) {
    const draft = fs.mkdtempSync(path.join(CACHE, 'draft-'));
    fs.cpSync(EMPTY, path.join(draft, 'database'), { recursive: true });
    await migrateAll(plans, { HOLDFAST_DATA_DIR: draft });
    fs.renameSync(path.join(draft, 'database'), migrated);
    removeFolder(draft);
  }
  process.env.HOLDFAST_TEST_TEMPLATE = migrated;
}

/** A data folder whose database has every part's tables and no rows, or with `isEmpty` not even tables. */
export function newDataDir({ isEmpty = false } = {}) {
  const folder = tempFolder();
  fs.cpSync(isEmpty ? EMPTY : process.env.HOLDFAST_TEST_TEMPLATE, path.join(folder, 'database'), { recursive: true });
  return folder;
}

/** A data folder in which a team's service of this name finds an empty database. */
export function newTeamDataDir(name) {
  const folder = tempFolder();
  fs.cpSync(EMPTY, path.join(folder, 'services', name, 'database'), { recursive: true });
  return folder;
}
