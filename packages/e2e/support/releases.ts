import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { createApi } from '@holdfast/contracts';
import { ROOT } from './stack.ts';

export const REMOTES = fs.readdirSync(ROOT).filter((name) => name.startsWith('mf-'));

export const withBearer = (baseUrl, token) =>
  createApi({
    baseUrl,
    fetch: (url, init) => fetch(url, { ...init, headers: { ...init.headers, authorization: `Bearer ${token}` } }),
  });

export function fileOf(text, pattern = 'HASH.js') {
  const hash = (kind, form) => createHash(kind).update(text).digest(form);
  const name = pattern.replace('HASH', hash('sha256', 'hex').slice(0, 16));
  return { name, size: Buffer.byteLength(text), integrity: `sha384-${hash('sha384', 'base64')}`, text };
}

/** The smallest thing that a gateway takes for a build. No browser could load it. */
export function tinyBuild(name, version = 1, changes = {}) {
  const [entry, chunk] = [fileOf(`// entry ${name} ${version}`, 'entry.HASH.js'), fileOf(`// page ${version}`)];
  return {
    name,
    entry: `/remotes/${name}/${entry.name}`,
    integrity: entry.integrity,
    requires: { platform: '^1.0.0', ui: '^1.0.0' },
    modules: ['Page'],
    routes: [{ path: `/${name}`, module: 'Page', title: 'Page' }],
    menu: [],
    widgets: [],
    files: [entry, chunk],
    ...changes,
  };
}

export const bytesOf = (build, note = '') =>
  Buffer.from(`${JSON.stringify({ build, note })}\n${build.files.map(({ text }) => text).join('')}`);

export function writeBuild(folder, build) {
  fs.mkdirSync(path.join(folder, 'assets'), { recursive: true });
  for (const { name, text } of build.files) fs.writeFileSync(path.join(folder, 'assets', name), text);
  fs.writeFileSync(path.join(folder, 'remote.json'), JSON.stringify(build));
  return folder;
}
