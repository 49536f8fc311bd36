import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { ModuleFederationPlugin } from '@module-federation/enhanced/rspack';
import { baseConfig, isDevelopment, SHARED } from './base.js';

/**
 * @typedef {Omit<import('@holdfast/contracts').Remote, 'entry' | 'integrity'>} Listing
 * @typedef {Listing & { modules: Record<string, string> }} RemoteDefinition
 */

const ENTRY = /^entry(\.\w+)?\.js$/;

/**
 * Writes `remote.json`, the pointer that the registry is made from, once the files that it names are in place.
 * @param {Listing} listing
 * @param {string} publicPath
 * @returns {import('@rspack/core').RspackPluginInstance}
 */
function pointer(listing, publicPath) {
  return {
    apply(compiler) {
      compiler.hooks.afterEmit.tap('remote-pointer', (compilation) => {
        const entry = compilation.getAssets().find(({ name }) => ENTRY.test(name));
        if (!entry) throw new Error(`The build of ${listing.name} has no entry.`);
        const integrity = `sha384-${createHash('sha384').update(entry.source.buffer()).digest('base64')}`;
        const file = path.join(compiler.outputPath, '..', 'remote.json');
        fs.mkdirSync(path.dirname(file), { recursive: true });
        fs.writeFileSync(
          `${file}.new`,
          JSON.stringify({ ...listing, entry: publicPath + entry.name, integrity }, null, 2),
        );
        fs.renameSync(`${file}.new`, file);
      });
    },
  };
}

/**
 * @param {RemoteDefinition} definition
 * @returns {import('@rspack/core').Configuration}
 */
export function remoteConfig({ modules, ...listing }) {
  const publicPath = `/remotes/${listing.name}/`;
  const name = listing.name.replaceAll('-', '_');
  const config = baseConfig(name, publicPath, [
    new ModuleFederationPlugin({
      name,
      filename: isDevelopment ? 'entry.js' : 'entry.[contenthash:16].js',
      exposes: Object.fromEntries(Object.entries(modules).map(([module, file]) => [`./${module}`, file])),
      shared: Object.fromEntries(
        SHARED.map((shared) => [shared, { singleton: true, import: false, requiredVersion: false }]),
      ),
      shareStrategy: 'loaded-first',
      experiments: { externalRuntime: true, optimization: { disableSnapshot: true, target: 'web' } },
      manifest: false,
      dts: false,
      dev: false,
    }),
    pointer(listing, publicPath),
  ]);
  const port = Number(process.env.PORT ?? 0);
  return {
    ...config,
    entry: {},
    devServer: {
      host: '127.0.0.1',
      port,
      allowedHosts: ['localhost'],
      static: false,
      // The gateway serves the files, as it does in production. This server only tells the page when they change.
      devMiddleware: { writeToDisk: true },
      client: { webSocketURL: `ws://localhost:${port}/ws` },
    },
  };
}
