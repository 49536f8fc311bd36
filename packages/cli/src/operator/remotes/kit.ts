/** The packages that a remote outside the workspace installs. They are on no registry, so it keeps them in `vendor`. */
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { StartupError } from '@holdfast/service-kit/startup-error';
import * as z from 'zod';
import { productRoot } from '../../product-root.ts';
import { type Manifest, mapDependencies } from './manifest.ts';

export const VENDOR = 'vendor';
const BUILT = path.join(productRoot, 'packages/remote-kit/dist');

const kitSchema = z.object({
  packages: z.record(z.string(), z.object({ version: z.string(), file: z.string() })),
  /** Of other people's libraries. */
  versions: z.record(z.string(), z.string()),
});

export type Kit = z.output<typeof kitSchema> & { tarballs: Map<string, Buffer> };

/** Holdfast's package carries the kit. A clone builds it only now, so that `npm start` need not. */
export function openKit(): Kit {
  const script = path.join(productRoot, 'scripts/build-kit.js');
  if (fs.existsSync(script) && spawnSync(process.execPath, [script], { stdio: 'inherit' }).status !== 0)
    throw new StartupError('The kit could not be built. Nothing has changed.');
  const kit = kitSchema.parse(JSON.parse(fs.readFileSync(path.join(BUILT, 'kit.json'), 'utf8')));
  const files = Object.values(kit.packages).map(({ file }) => file);
  return { ...kit, tarballs: new Map(files.map((file) => [file, fs.readFileSync(path.join(BUILT, file))])) };
}

/** Points a template's or a project's dependencies at this kit. A range, which only the team can have written, stays. */
export function withKit(manifest: Manifest, { packages, versions }: Kit): Manifest {
  return mapDependencies(manifest, (name, version) => {
    const file = packages[name]?.file;
    if (file) return `file:${VENDOR}/${file}`;
    return /^(catalog:|\d+\.\d+\.\d+)$/.test(version) ? (versions[name] ?? version) : version;
  });
}
