// `node build.js` bundles the command. `node build.js --watch ARGS` also runs it with ARGS, again after each change.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { build, context } from 'esbuild';

/** A file beside a package's entry. @param {string} name @param {string} file */
const inPackage = (name, file) => fileURLToPath(new URL(file, import.meta.resolve(name)));

/** @type {import('esbuild').BuildOptions} */
const options = {
  entryPoints: {
    main: 'src/main.ts',
    // The anti-virus looks for its thread's entry, and that for its WebAssembly, beside the bundle.
    'yara-worker': inPackage('@holdfast/file-checks/node', 'yara-worker.js'),
    yara_x_js_bg: inPackage('@virustotal/yara-x', 'yara_x_js_bg.wasm'),
    // So does the reader of QR codes.
    zxing_reader: fileURLToPath(import.meta.resolve('zxing-wasm/reader/zxing_reader.wasm')),
    // And a backup for the thread that compresses.
    'deflate-worker': 'src/client/backup/deflate-worker.ts',
  },
  loader: { '.wasm': 'copy' },
  outdir: 'dist',
  bundle: true,
  splitting: true,
  platform: 'node',
  target: 'node20.19',
  format: 'esm',
  // `await import()` of a CommonJS build would give only `default`, and none of the library's names.
  mainFields: ['module', 'main'],
  logLevel: 'warning',
  // PGlite finds its WebAssembly beside its own files, and pg-native is an optional part of pg that is never loaded.
  external: ['@electric-sql/*', 'pg-native'],
  // Bundled CommonJS libraries still call `require` for Node's own modules.
  banner: {
    js: "import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);",
  },
};

/** @param {string[]} args */
async function watch(args) {
  /** @type {import('node:child_process').ChildProcess | undefined} */
  let command;

  async function stopCommand() {
    if (command?.kill('SIGTERM')) await once(command, 'exit');
  }

  /** @param {import('esbuild').BuildResult} result */
  async function restart({ errors }) {
    if (errors.length > 0) return;
    await stopCommand();
    command = spawn(process.execPath, ['dist/main.js', ...args], { stdio: 'inherit' });
  }

  /** @type {import('esbuild').Plugin} */
  const restarting = {
    name: 'restart',
    setup(bundler) {
      bundler.onEnd(restart);
    },
  };
  const watcher = await context({ ...options, plugins: [restarting] });
  await watcher.watch();
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => void watcher.dispose().then(stopCommand));
}

rmSync('dist', { recursive: true, force: true });
await (process.argv[2] === '--watch' ? watch(process.argv.slice(3)) : build(options));
