import { rspack } from '@rspack/core';
import { ReactRefreshRspackPlugin } from '@rspack/plugin-react-refresh';
import { precompress } from './precompress.js';

export const isDevelopment = process.env.RSPACK_SERVE === 'true' || process.argv.includes('serve');

/**
 * What the shell lends to remotes. antd and the router are reached through `ui`: shared whole, antd would double the
 * first download, and unshared it would lose the theme.
 */
export const SHARED = [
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
 * @param {string} name
 * @param {string} publicPath
 * @param {import('@rspack/core').RspackPluginInstance[]} plugins
 * @returns {import('@rspack/core').Configuration}
 */
export function baseConfig(name, publicPath, plugins) {
  const file = isDevelopment ? '[name]' : '[contenthash:16]';
  return {
    mode: isDevelopment ? 'development' : 'production',
    devtool: isDevelopment && 'cheap-module-source-map',
    target: ['web', 'es2022'],
    lazyCompilation: false,
    output: {
      uniqueName: name,
      path: `${process.cwd()}/dist/assets`,
      publicPath,
      filename: `${file}.js`,
      chunkFilename: `${file}.js`,
      cssFilename: `${file}.css`,
      cssChunkFilename: `${file}.css`,
      clean: !isDevelopment,
      crossOriginLoading: 'anonymous',
      trustedTypes: { policyName: 'holdfast' },
    },
    module: {
      rules: [
        {
          test: /\.tsx?$/,
          loader: 'builtin:swc-loader',
          options: {
            detectSyntax: 'auto',
            jsc: {
              target: 'es2022',
              transform: { react: { runtime: 'automatic', development: isDevelopment, refresh: isDevelopment } },
            },
          },
        },
        { test: /\.css$/, type: 'css' },
        { test: /\.(svg|woff2)$/, type: 'asset/resource' },
      ],
    },
    plugins: [
      ...plugins,
      ...(isDevelopment
        ? [new ReactRefreshRspackPlugin({ include: /\.tsx$/ })]
        : [new rspack.SubresourceIntegrityPlugin({ hashFuncNames: ['sha384'] }), precompress]),
    ],
    performance: false,
    stats: 'errors-warnings',
  };
}
