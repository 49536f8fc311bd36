import fs from 'node:fs';
import path from 'node:path';
import { codeOf, StartupError } from '@holdfast/service-kit/startup-error';
import { type Kit, VENDOR, withKit } from './kit.ts';
import { formatManifest, readManifest } from './manifest.ts';
import { renderTemplates } from './template.ts';
import type { Files } from './write-folder.ts';

type Names = Record<'name' | 'path' | 'title', string>;

/** The clone of Holdfast that a folder is in, if any. */
export function workspaceAround(folder: string): string | undefined {
  const parent = path.dirname(folder);
  if (fs.existsSync(path.join(parent, 'packages/remote-kit/src'))) return parent;
  return parent === folder ? undefined : workspaceAround(parent);
}

function render(layers: string[], names: Names, versionOf: (shared: string) => string | undefined) {
  return renderTemplates(layers, { ...names, platform: versionOf('platform') ?? '', ui: versionOf('ui') ?? '' });
}

/** A remote that takes its packages and tools from the workspace. */
export function workspaceProject(names: Names, workspace: string): Files {
  const versionOf = (shared: string) => readManifest(path.join(workspace, 'packages', shared)).version;
  const { files, manifest } = render(['remote'], names, versionOf);
  return files.set('package.json', formatManifest({ ...manifest, name: `@holdfast/${names.name}` }));
}

/** A remote that is a repository of its own. */
export function standaloneProject(names: Names, kit: Kit, service?: Record<'service' | 'schema', string>): Files {
  const versionOf = (shared: string) => kit.packages[`@holdfast/${shared}`]?.version;
  const layers = ['remote', 'standalone', ...(service ? ['service'] : [])];
  const { files, manifest } = render(layers, { ...names, ...service }, versionOf);
  files.set('package.json', formatManifest(withKit(manifest, kit)));
  const tarballs = [...kit.tarballs].map(([file, bytes]) => [path.join(VENDOR, file), bytes] as const);
  return new Map<string, string | Buffer>([...files, ...tarballs]);
}

export function requireStandaloneProject(folder: string): void {
  const { dependencies, devDependencies } = readManifest(folder);
  if (!{ ...dependencies, ...devDependencies }['@holdfast/web-build']?.startsWith('file:'))
    throw new StartupError(`${folder} is not a remote that keeps Holdfast’s packages in ${VENDOR}/.`);
}

function replaceFile(file: string, contents: string | Buffer): void {
  try {
    fs.writeFileSync(`${file}.new`, contents);
    fs.renameSync(`${file}.new`, file);
  } finally {
    fs.rmSync(`${file}.new`, { force: true });
  }
}

/** Returns whether anything changed. The old tarballs go last, so the project can be installed at every step. */
export function updateProject(folder: string, kit: Kit): boolean {
  const vendor = path.join(folder, VENDOR);
  const before = readManifest(folder);
  const after = formatManifest(withKit(before, kit));
  try {
    fs.mkdirSync(vendor, { recursive: true });
    const present = fs.readdirSync(vendor).filter((file) => /^holdfast-.+-[0-9a-f]{8}\.tgz$/.test(file));
    const missing = [...kit.tarballs].filter(([file]) => !present.includes(file));
    const isEdited = after !== formatManifest(before);
    for (const [file, bytes] of missing) replaceFile(path.join(vendor, file), bytes);
    if (isEdited) replaceFile(path.join(folder, 'package.json'), after);
    for (const file of present) if (!kit.tarballs.has(file)) fs.rmSync(path.join(vendor, file));
    return isEdited || missing.length > 0;
  } catch (error) {
    throw new StartupError(`Cannot write to ${folder} (${codeOf(error)}). Fix that, and run this again.`);
  }
}
