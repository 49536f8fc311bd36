import fs from 'node:fs';
import path from 'node:path';
import { productRoot } from '../../product-root.ts';
import { type Manifest, mergeManifests, parseManifest } from './manifest.ts';

const TEMPLATES = path.join(productRoot, 'packages/remote-kit/templates');

/**
 * Lays these folders of `templates` over one another, with each `{{key}}` filled in. A later file replaces an earlier
 * one, but their package.json files are merged.
 */
export function renderTemplates(layers: readonly string[], values: Record<string, string>) {
  const files = new Map<string, string>();
  let manifest: Manifest = {};
  for (const folder of layers.map((layer) => path.join(TEMPLATES, layer))) {
    for (const name of fs.readdirSync(folder, { recursive: true, encoding: 'utf8' })) {
      if (!fs.statSync(path.join(folder, name)).isFile()) continue;
      const text = fs.readFileSync(path.join(folder, name), 'utf8');
      const filled = text.replace(/\{\{(\w+)\}\}/g, (whole, key: string) => values[key] ?? whole);
      if (name === 'package.json') manifest = mergeManifests(manifest, parseManifest(filled));
      // npm leaves any .gitignore out of a package.
      else files.set(name.replace(/_gitignore$/, '.gitignore'), filled);
    }
  }
  return { files, manifest };
}
