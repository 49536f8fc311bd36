import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { openDurablePglite } from '../src/database/durable-pglite.ts';
import { tempFolder } from './processes.ts';

const modules = fileURLToPath(new URL('../node_modules', import.meta.url));
const { version } = JSON.parse(fs.readFileSync(path.join(modules, '@electric-sql/pglite/package.json'), 'utf8'));
const TEMPLATE = path.join(modules, '.cache', `empty-pglite-${version}`);

/** Creating a PGlite folder takes seconds, so it is done once and copied. */
export async function ensureTemplate() {
  if (fs.existsSync(TEMPLATE)) return;
  fs.mkdirSync(path.dirname(TEMPLATE), { recursive: true });
  await (await openDurablePglite(TEMPLATE, () => undefined)).close();
}

/** A data folder with an empty database in it. */
export function newDataDir() {
  const folder = tempFolder();
  fs.cpSync(TEMPLATE, path.join(folder, 'database'), { recursive: true });
  return folder;
}
