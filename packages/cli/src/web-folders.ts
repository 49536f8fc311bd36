import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import type { WebFolders } from '@holdfast/gateway';

// The same number of steps from `src` and from `dist`.
const root = fileURLToPath(new URL('../../..', import.meta.url));

/** The builds that came with this copy of Holdfast. Any folder named `mf-*` is a remote. */
export function bundledWebFolders(): WebFolders {
  const buildOf = (name: string) => path.join(root, name, 'dist');
  const remotes = fs.readdirSync(root).filter((name) => name.startsWith('mf-'));
  return {
    isClone: fs.existsSync(path.join(root, 'scripts')),
    shell: buildOf('shell-app'),
    remotes: Object.fromEntries(remotes.map((name) => [name, buildOf(name)])),
  };
}
