// `node build.js` bundles the command. `node build.js --watch ARGS` also runs it with ARGS, again after each change.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { build, context } from 'esbuild';

/** @type {import('esbuild').BuildOptions} */
const options = {
  entryPoints: ['src/main.ts'],
  outdir: 'dist',
  bundle: true,
  splitting: true,
  platform: 'node',
  target: 'node20.19',
  format: 'esm',
  keepNames: true,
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
