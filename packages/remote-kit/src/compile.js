// Compiles a package file by file, and not into a bundle, so that a remote's build still drops the modules it does not use.
import fs from 'node:fs';
import path from 'node:path';
import ts from 'typescript';
import { PACKAGES } from './manifest.js';

/** @type {ts.CompilerOptions} */
const OPTIONS = {
  target: ts.ScriptTarget.ES2023,
  module: ts.ModuleKind.Preserve,
  moduleResolution: ts.ModuleResolutionKind.Bundler,
  jsx: ts.JsxEmit.ReactJSX,
  verbatimModuleSyntax: true,
  strict: true,
  noUncheckedIndexedAccess: true,
  allowJs: true,
  // `npm run check` does that.
  noCheck: true,
};

const IN_WORKSPACE = /^(\.|@holdfast\/)/;

/** The shell has loaded these styles, and Node could not. @param {string} code */
const withoutStyles = (code) => code.replace(/^import '.*\.css';$/gm, '');

/** @param {string} specifier @param {string} importer */
function resolve(specifier, importer) {
  const file = ts.resolveModuleName(specifier, importer, OPTIONS, ts.sys).resolvedModule?.resolvedFileName;
  return file && path.resolve(file);
}

/** @typedef {{ extension: string, translate: (file: string) => string }} Output */

/** @type {Output} */
export const javascript = {
  extension: '.js',
  translate(file) {
    const source = fs.readFileSync(file, 'utf8');
    if (file.endsWith('.js')) return source;
    return ts.transpileModule(withoutStyles(source), { fileName: file, compilerOptions: OPTIONS }).outputText;
  },
};

/**
 * @param {string[]} entries Every file that will be asked for is one of these, or imported by one.
 * @returns {Output}
 */
export function declarations(entries) {
  // TypeScript writes nothing for a file that it reached through node_modules, unless that file is named too.
  const sources = new Set(entries);
  for (const file of sources) {
    for (const { fileName } of ts.preProcessFile(fs.readFileSync(file, 'utf8')).importedFiles) {
      const target = IN_WORKSPACE.test(fileName) && resolve(fileName, file);
      if (target) sources.add(target);
    }
  }
  const options = { ...OPTIONS, types: ['node'], declaration: true, emitDeclarationOnly: true };
  const program = ts.createProgram([...sources], options);
  return {
    extension: '.d.ts',
    translate(file) {
      const source = program.getSourceFile(file);
      let text = '';
      const errors = source ? program.emit(source, (_, written) => (text = written)).diagnostics : [];
      const reasons = errors.map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, ' '));
      if (!text || reasons.length > 0) throw new Error(`The types of ${file} cannot be written. ${reasons.join(' ')}`);
      return withoutStyles(text);
    },
  };
}

/** @param {string} file */
const packageFolderOf = (file) => path.join(PACKAGES, path.relative(PACKAGES, file).split(path.sep)[0] ?? '');

/**
 * A source file's path in a compiled package.
 * @param {string} file
 * @param {string} extension
 */
export const compiledPath = (file, extension) =>
  `./lib/${path.relative(PACKAGES, file).replaceAll(path.sep, '/')}`.replace(/\.(tsx?|js)$/, extension);

/**
 * Translates the entries and all that they import from the workspace, except from the packages in `published`.
 * @param {string[]} entries
 * @param {Output} output
 * @param {string[]} published
 */
export function compile(entries, { extension, translate }, published) {
  /** @type {Map<string, string>} */
  const files = new Map();
  /** Each package that is still imported by name, with a folder that depends on it. @type {Map<string, string>} */
  const imports = new Map();
  const queue = new Set(entries);

  /** @param {string} specifier @param {string} importer */
  function follow(specifier, importer) {
    const name = /^(@[^/]+\/)?[^/]+/.exec(specifier)?.[0] ?? specifier;
    if (!IN_WORKSPACE.test(name) || published.includes(name)) {
      imports.set(name, packageFolderOf(importer));
      return specifier;
    }
    const target = resolve(specifier, importer);
    if (!target) throw new Error(`${importer} imports ${specifier}, which cannot be found.`);
    queue.add(target);
    const from = path.posix.dirname(compiledPath(importer, extension));
    return `./${path.posix.relative(from, compiledPath(target, '.js'))}`;
  }

  for (const file of queue) {
    let text = translate(file);
    // From the end, so that each replacement leaves the earlier positions as they are.
    for (const { fileName, pos } of ts.preProcessFile(text).importedFiles.sort((a, b) => b.pos - a.pos)) {
      const start = text.indexOf(fileName, pos);
      text = text.slice(0, start) + follow(fileName, file) + text.slice(start + fileName.length);
    }
    files.set(compiledPath(file, extension), text);
  }
  return { files, imports };
}
