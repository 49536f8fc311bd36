import fs from 'node:fs';
import path from 'node:path';
import { codeOf, StartupError } from '@holdfast/service-kit/startup-error';
import * as z from 'zod';

const section = z.record(z.string(), z.string()).optional();
const manifestSchema = z.looseObject({
  version: z.string().optional(),
  scripts: section,
  dependencies: section,
  devDependencies: section,
});

/** A package.json. */
export type Manifest = z.output<typeof manifestSchema>;

/** Keeps the order of the fields, which the schema's own result would not. */
export function parseManifest(text: string): Manifest {
  const manifest: unknown = JSON.parse(text.replace(/^\uFEFF/, ''));
  manifestSchema.parse(manifest);
  return manifest as Manifest;
}

export function readManifest(folder: string): Manifest {
  const file = path.join(folder, 'package.json');
  try {
    return parseManifest(fs.readFileSync(file, 'utf8'));
  } catch (error) {
    throw new StartupError(`Cannot read ${file} (${codeOf(error) ?? 'it is not valid'}). Nothing has changed.`);
  }
}

export const formatManifest = (manifest: Manifest) => `${JSON.stringify(manifest, null, 2)}\n`;

/** The scripts and dependencies of both. In any other field, `added` wins. */
export function mergeManifests(base: Manifest, added: Manifest): Manifest {
  const merged = { ...base, ...added };
  for (const key of ['scripts', 'dependencies', 'devDependencies'] as const) {
    const entries = Object.entries({ ...base[key], ...added[key] });
    if (entries.length > 0) merged[key] = Object.fromEntries(entries.sort(([a], [b]) => (a < b ? -1 : 1)));
  }
  return merged;
}

export function mapDependencies(manifest: Manifest, change: (name: string, version: string) => string): Manifest {
  const changed = { ...manifest };
  for (const key of ['dependencies', 'devDependencies'] as const) {
    const entries = Object.entries(manifest[key] ?? {});
    if (entries.length > 0) changed[key] = Object.fromEntries(entries.map(([name, was]) => [name, change(name, was)]));
  }
  return changed;
}
