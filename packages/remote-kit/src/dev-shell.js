import { execFile } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import { PACKAGES, readManifest } from './manifest.js';

/**
 * Writes the package that `holdfast-dev` serves. A server's own shell will not do for that, since only React's
 * development build can swap a component and keep its state.
 * @param {string} parent
 */
export async function writeDevShell(parent) {
  const folder = path.join(parent, 'dev-shell');
  const config = path.join(PACKAGES, 'remote-kit/dev-shell.config.js');
  const build = ['build', '--config', config, '--output-path', path.join(folder, 'public')];
  await promisify(execFile)(process.execPath, ['node_modules/@rspack/cli/bin/rspack.js', ...build], {
    cwd: path.join(PACKAGES, '../shell-app'),
    env: { ...process.env, NODE_ENV: 'development', RSPACK_SERVE: 'true' },
  });
  const manifest = {
    name: '@holdfast/dev-shell',
    version: readManifest(path.join(PACKAGES, '..')).version,
    description: 'A development build of the shell, for hot reload.',
    private: true,
  };
  fs.writeFileSync(path.join(folder, 'package.json'), JSON.stringify(manifest, null, 2));
}
