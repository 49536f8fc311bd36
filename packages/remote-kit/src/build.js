// Writes `dist`: a tarball of each package in the kit, and `kit.json`, which `holdfast remote create` reads.
import { execSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { writeDevShell } from './dev-shell.js';
import { writeLibraries } from './libraries.js';
import { installedVersion, PACKAGES, readManifest } from './manifest.js';

const KIT = path.join(PACKAGES, 'remote-kit');
const DIST = path.join(KIT, 'dist');

/** @param {string} parent Each folder in it is a package. */
function pack(parent) {
  const folders = fs.readdirSync(parent);
  const words = folders.map((folder) => `./${folder}`).join(' ');
  execSync(`npm pack --silent --pack-destination . ${words}`, { cwd: parent, stdio: ['ignore', 'ignore', 'inherit'] });
  return folders.map((folder) => {
    const { name, version } = readManifest(path.join(parent, folder));
    const bytes = fs.readFileSync(path.join(parent, `holdfast-${folder}-${version}.tgz`));
    // Named by its content, or npm would keep the copy that a lock file names.
    const file = `holdfast-${folder}-${version}-${createHash('sha256').update(bytes).digest('hex').slice(0, 8)}.tgz`;
    fs.writeFileSync(path.join(DIST, file), bytes);
    return /** @type {const} */ ([name, { version, file }]);
  });
}

/**
 * The version of each library that the kit or a template depends on.
 * @param {Record<string, string>} ofKit
 */
function pinnedVersions(ofKit) {
  const templates = fs.readdirSync(path.join(KIT, 'templates')).map((name) => path.join(KIT, 'templates', name));
  const wanted = templates
    .filter((folder) => fs.existsSync(path.join(folder, 'package.json')))
    .map(readManifest)
    .flatMap(({ dependencies, devDependencies }) => Object.entries({ ...dependencies, ...devDependencies }))
    .filter(([name, version]) => version === 'catalog:' && !(name in ofKit));
  return { ...ofKit, ...Object.fromEntries(wanted.map(([name]) => [name, installedVersion(name, KIT)])) };
}

const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'holdfast-kit-'));
try {
  const devShell = writeDevShell(scratch);
  const libraries = await Promise.resolve(scratch)
    .then(writeLibraries)
    .finally(() => devShell);
  const versions = pinnedVersions(Object.fromEntries(libraries.flatMap((each) => Object.entries(each.dependencies))));
  fs.rmSync(DIST, { recursive: true, force: true });
  fs.mkdirSync(DIST);
  const packages = Object.fromEntries(pack(scratch));
  fs.writeFileSync(path.join(DIST, 'kit.json'), JSON.stringify({ packages, versions }, null, 2));
} finally {
  fs.rmSync(scratch, { recursive: true, force: true });
}
