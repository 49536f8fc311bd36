import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { ModuleFederationPlugin } from '@module-federation/enhanced/rspack';
import { rspack } from '@rspack/core';
import { baseConfig, isDevelopment, SHARED } from './base.js';
import { describeBuild } from './describe.js';
import { shellDevServer } from './dev-servers.js';

/** @param {string} name */
function versionOf(name) {
  /** @type {unknown} */
  const manifest = JSON.parse(readFileSync(`node_modules/@holdfast/${name}/package.json`, 'utf8'));
  return /** @type {{ version: string }} */ (manifest).version;
}

/** @returns {import('@rspack/core').Configuration} */
export function shellConfig() {
  const lends = { platform: versionOf('platform'), ui: versionOf('ui') };
  const config = baseConfig('shell', isDevelopment ? '/' : '/assets/', [
    new ModuleFederationPlugin({
      name: 'shell',
      shared: Object.fromEntries(SHARED.map((name) => [name, { singleton: true, requiredVersion: false }])),
      // The default waits for every remote, so one that is down would stop start-up.
      shareStrategy: 'loaded-first',
      experiments: { provideExternalRuntime: true, optimization: { disableSnapshot: true, target: 'web' } },
      manifest: false,
      dts: false,
      dev: false,
    }),
    new rspack.HtmlRspackPlugin({
      template: 'src/index.html',
      filename: isDevelopment ? 'index.html' : '../index.html',
    }),
    new rspack.CopyRspackPlugin({ patterns: [{ from: 'public', to: isDevelopment ? '.' : '..' }] }),
    new rspack.DefinePlugin({
      SHARED_VERSIONS: JSON.stringify(lends),
      IS_DEVELOPMENT: JSON.stringify(isDevelopment),
    }),
    ...(isDevelopment ? [] : [describeBuild('shell.json', (files) => ({ lends, files }))]),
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
 * Apart from the shell, since it must carry no federation runtime. Development has none.
 * @returns {import('@rspack/core').Configuration[]}
 */
export function serviceWorkerConfigs() {
  const { mode, module, stats } = baseConfig('service-worker', '/', []);
  const output = { path: `${process.cwd()}/dist`, filename: 'service-worker.js' };
  const entry = './service-worker/src/main.ts';
  return isDevelopment ? [] : [{ mode, module, stats, entry, output, target: ['webworker', 'es2022'], devtool: false }];
}
