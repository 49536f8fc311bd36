import fs from 'node:fs';
import path from 'node:path';
import type { WebFolders } from '@holdfast/gateway';
import { productRoot } from '../product-root.ts';

/** The builds that came with this copy of Holdfast. Any folder named `mf-*` is a remote. */
export function bundledWebFolders(): WebFolders {
  const buildOf = (name: string) => path.join(productRoot, name, 'dist');
  const remotes = fs.readdirSync(productRoot).filter((name) => name.startsWith('mf-'));
  return {
    isClone: fs.existsSync(path.join(productRoot, 'scripts')),
    shell: buildOf('shell-app'),
    extension: buildOf('extension'),
    remotes: Object.fromEntries(remotes.map((name) => [name, buildOf(name)])),
  };
}
