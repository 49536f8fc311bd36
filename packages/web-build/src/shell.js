import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { rspack } from '@rspack/core';
import { baseConfig, isDevelopment } from './base.js';
import { describeBuild } from './describe.js';
import { shellDevServer } from './dev-servers.js';

/** @param {string} name */
function versionOf(name) {
  /** @type {unknown} */
  const manifest = JSON.parse(readFileSync(`node_modules/@holdfast/${name}/package.json`, 'utf8'));
  return /** @type {{ version: string }} */ (manifest).version;
}

/**
 * No federation plugin: it would make a file of each shared package, and put its runtime in the first script and the worker.
 * The shell's `remotes/federation.ts` shares them at run time.
 * @returns {import('@rspack/core').Configuration}
 */
export function shellConfig() {
  const versions = { platform: versionOf('platform'), ui: versionOf('ui') };
  const config = baseConfig('shell', isDevelopment ? '/' : '/assets/', [
    new rspack.HtmlRspackPlugin({
      template: 'src/index.html',
      filename: isDevelopment ? 'index.html' : '../index.html',
    }),
    new rspack.CopyRspackPlugin({ patterns: [{ from: 'public', to: isDevelopment ? '.' : '..' }] }),
    new rspack.DefinePlugin({
      SHARED_VERSIONS: JSON.stringify(versions),
      IS_DEVELOPMENT: JSON.stringify(isDevelopment),
      // These leave out the parts of the federation runtime that are for manifests and for Node.
      FEDERATION_OPTIMIZE_NO_SNAPSHOT_PLUGIN: 'true',
      ENV_TARGET: JSON.stringify('web'),
    }),
    ...(isDevelopment ? [] : [describeBuild('shell.json', (files) => ({ sharedVersions: versions, files }))]),
  ]);
  return {
    ...config,
    entry: [...(isDevelopment ? [fileURLToPath(new URL('share-renderer.js', import.meta.url))] : []), './src/main.ts'],
    // kdbxweb asks for Node's module, and uses WebCrypto wherever there is one.
    resolve: { fallback: { crypto: false } },
    devServer: shellDevServer(),
  };
}

/**
 * The development shell as plain files, for remotes outside the workspace. Teams commit it, so unused code is left out.
 * @returns {import('@rspack/core').Configuration}
 */
export function staticDevShellConfig() {
  const config = shellConfig();
  const pruned = { sideEffects: true, usedExports: true, innerGraph: true, minimize: true };
  return { ...config, devtool: false, optimization: { ...config.optimization, ...pruned } };
}

/**
 * Apart from the shell, since its script has a fixed address. Development has none.
 * @returns {import('@rspack/core').Configuration[]}
 */
export function serviceWorkerConfigs() {
  const { mode, module, stats } = baseConfig('service-worker', '/', []);
  const output = { path: `${process.cwd()}/dist`, filename: 'service-worker.js' };
  const entry = './service-worker/src/main.ts';
  return isDevelopment ? [] : [{ mode, module, stats, entry, output, target: ['webworker', 'es2022'], devtool: false }];
}
