import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { ModuleFederationPlugin } from '@module-federation/enhanced/rspack';
import { rspack } from '@rspack/core';
import { baseConfig, isDevelopment, SHARED } from './base.js';

/** @param {string} name */
function versionOf(name) {
  /** @type {unknown} */
  const manifest = JSON.parse(readFileSync(`node_modules/@holdfast/${name}/package.json`, 'utf8'));
  return /** @type {{ version: string }} */ (manifest).version;
}

/** @returns {import('@rspack/core').Configuration} */
export function shellConfig() {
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
    new rspack.DefinePlugin({
      SHARED_VERSIONS: JSON.stringify({ platform: versionOf('platform'), ui: versionOf('ui') }),
      IS_DEVELOPMENT: JSON.stringify(isDevelopment),
    }),
  ]);
  return {
    ...config,
    entry: [...(isDevelopment ? [fileURLToPath(new URL('share-renderer.js', import.meta.url))] : []), './src/main.ts'],
    devServer: {
      host: process.env.HOST ?? '127.0.0.1',
      port: Number(process.env.PORT ?? 3000),
      allowedHosts: ['localhost'],
      historyApiFallback: true,
      // Compression would hold back server-sent events.
      compress: false,
      static: false,
      proxy: [{ context: ['/api', '/remotes'], target: process.env.HOLDFAST_DEV_GATEWAY }],
    },
  };
}
