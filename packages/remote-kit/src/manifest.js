import fs from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

export const PACKAGES = fileURLToPath(new URL('../..', import.meta.url));

/**
 * @typedef {object} Manifest
 * @property {string} name
 * @property {string} version
 * @property {string} [description]
 * @property {Record<string, string>} [exports]
 * @property {Record<string, string>} [bin]
 * @property {boolean | string[]} [sideEffects]
 * @property {Record<string, string>} [dependencies]
 * @property {Record<string, string>} [devDependencies]
 */

/** @param {string} folder */
export function readManifest(folder) {
  /** @type {unknown} */
  const manifest = JSON.parse(fs.readFileSync(path.join(folder, 'package.json'), 'utf8'));
  return /** @type {Manifest} */ (manifest);
}

/**
 * The exact version that a folder of the workspace has, which is the one that Holdfast was tested with.
 * @param {string} name
 * @param {string} folder
 */
export function installedVersion(name, folder) {
  const found = createRequire(path.join(folder, 'package.json'))
    .resolve.paths(name)
    ?.map((modules) => path.join(modules, name))
    .find((candidate) => fs.existsSync(candidate));
  if (!found) throw new Error(`${name} is not a dependency of ${folder}.`);
  return readManifest(found).version;
}
