import { ModuleFederationPlugin } from '@module-federation/enhanced/rspack';
import { baseConfig, isDevelopment } from './base.js';
import { describeBuild } from './describe.js';
import { remoteDevServer } from './dev-servers.js';
import { prepareListing } from './listing.js';

/**
 * What a remote takes from the shell, whose `remotes/federation.ts` has the same list. antd and the router are reached
 * through `ui`: shared whole, antd would double the first download, and unshared it would lose the theme.
 */
const SHARED = [
  'react',
  'react/jsx-runtime',
  'react-dom',
  '@tanstack/react-query',
  '@holdfast/platform',
  '@holdfast/ui',
  '@holdfast/ui/controls',
  '@holdfast/ui/overlays',
  '@holdfast/ui/router',
];

/**
 * @typedef {import('./listing.js').Listing} Listing
 * @typedef {Listing & { modules: Record<string, string>, hasWorker?: boolean }} RemoteDefinition
 */

/**
 * @param {RemoteDefinition} definition
 * @returns {import('@rspack/core').Configuration}
 */
export function remoteConfig({ modules, hasWorker = false, ...given }) {
  const listing = prepareListing(given, modules);
  const publicPath = `/remotes/${listing.name}/`;
  const name = listing.name.replaceAll('-', '_');

  const description = describeBuild('remote.json', (files) => {
    const entry = files.find((file) => /^entry\.\w+\.js$/.test(file.name));
    if (!entry) throw new Error(`The build of ${listing.name} has no entry.`);
    const { integrity } = entry;
    return { ...listing, entry: publicPath + entry.name, integrity, modules: Object.keys(modules), files };
  });
  const config = baseConfig(name, publicPath, [
    new ModuleFederationPlugin({
      name,
      filename: isDevelopment ? 'entry.js' : 'entry.[contenthash:16].js',
      exposes: Object.fromEntries(Object.entries(modules).map(([module, file]) => [`./${module}`, file])),
      shared: Object.fromEntries(
        SHARED.map((shared) => [shared, { singleton: true, import: false, requiredVersion: false }]),
      ),
      shareStrategy: 'loaded-first',
      // A worker cannot reach the shell's copy of the federation runtime, so its remote carries its own.
      experiments: { externalRuntime: !hasWorker, optimization: { disableSnapshot: true, target: 'web' } },
      manifest: false,
      dts: false,
      dev: false,
    }),
    ...(isDevelopment ? [] : [description]),
  ]);
  return { ...config, entry: {}, devServer: remoteDevServer({ ...listing, entry: `${publicPath}entry.js` }) };
}
