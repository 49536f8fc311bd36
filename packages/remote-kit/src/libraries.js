import fs from 'node:fs';
import { isBuiltin } from 'node:module';
import path from 'node:path';
import { compile, compiledPath, declarations, javascript } from './compile.js';
import { installedVersion, PACKAGES, readManifest } from './manifest.js';

/**
 * The workspace's packages that another repository can install. Each takes in the parts of the others that it imports.
 * `loads` are the libraries that it needs without importing them.
 * @type {{ folder: string, loads?: string[] }[]}
 */
const LIBRARIES = [
  { folder: 'contracts' },
  { folder: 'platform' },
  { folder: 'service-kit' },
  { folder: 'ui' },
  { folder: 'web-build', loads: ['react-refresh'] },
];
const NAMES = LIBRARIES.map(({ folder }) => `@holdfast/${folder}`);

/**
 * @template Value
 * @param {Record<string, string>} record
 * @param {(value: string) => Value} change
 */
const mapValues = (record, change) =>
  Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value)]));

/** @param {(typeof LIBRARIES)[number]} library */
function open({ folder: name, loads = [] }) {
  const folder = path.join(PACKAGES, name);
  const manifest = readManifest(folder);
  // Neither styles, which are the shell's, nor helpers for Holdfast's own tests.
  const code = Object.entries(manifest.exports ?? {}).filter(([, file]) => /^\.\/src\/.*\.[jt]s$/.test(file));
  const inFolder = (/** @type {string} */ file) => path.join(folder, file);
  const [exports, bin] = [mapValues(Object.fromEntries(code), inFolder), mapValues(manifest.bin ?? {}, inFolder)];
  return { folder, manifest, exports, bin, loads };
}

/**
 * The packages that hold the types of what declarations import, where a library has none of its own.
 * @param {Map<string, string>} imports
 * @returns {[string, string][]}
 */
const typesOf = (imports) =>
  [...imports].flatMap(([name, folder]) => {
    const types = `@types/${isBuiltin(name) ? 'node' : name}`;
    return readManifest(folder).devDependencies?.[types] ? [[types, folder]] : [];
  });

/**
 * @param {ReturnType<typeof open>} library
 * @param {import('./compile.js').Output} typeOutput
 */
function compileLibrary({ folder, manifest, exports, bin, loads }, typeOutput) {
  const code = compile([...Object.values(exports), ...Object.values(bin)], javascript, NAMES);
  const types = compile(Object.values(exports), typeOutput, NAMES);
  const imports = new Map([...code.imports, ...types.imports, ...typesOf(types.imports)]);
  for (const name of loads) imports.set(name, folder);
  const peers = NAMES.filter((name) => name !== manifest.name && imports.has(name));
  const others = [...imports].filter(([name]) => !isBuiltin(name) && !NAMES.includes(name)).sort();

  const { name, version, description, sideEffects } = manifest;
  const compiled = {
    name,
    version,
    description,
    private: true,
    type: 'module',
    sideEffects: Array.isArray(sideEffects)
      ? sideEffects.map((file) => compiledPath(path.join(folder, file), '.js'))
      : sideEffects,
    exports: mapValues(exports, (file) => ({ types: compiledPath(file, '.d.ts'), default: compiledPath(file, '.js') })),
    bin: mapValues(bin, (file) => compiledPath(file, '.js')),
    dependencies: Object.fromEntries(others.map(([each, from]) => [each, installedVersion(each, from)])),
    // Optional, or npm would ask a registry for a missing one, where anyone might have taken its name.
    peerDependencies: Object.fromEntries(peers.map((peer) => [peer, '*'])),
    peerDependenciesMeta: Object.fromEntries(peers.map((peer) => [peer, { optional: true }])),
  };
  return { manifest: compiled, files: new Map([...code.files, ...types.files]) };
}

/**
 * Writes each library as a folder that is ready to be packed, and returns their manifests.
 * @param {string} parent
 */
export function writeLibraries(parent) {
  const libraries = LIBRARIES.map(open);
  const typeOutput = declarations(libraries.flatMap(({ exports }) => Object.values(exports)));
  return libraries.map((library) => {
    const { manifest, files } = compileLibrary(library, typeOutput);
    files.set('package.json', JSON.stringify(manifest, null, 2));
    for (const [name, text] of files) {
      const file = path.join(parent, path.basename(library.folder), name);
      fs.mkdirSync(path.dirname(file), { recursive: true });
      fs.writeFileSync(file, text);
    }
    return manifest;
  });
}
