import { fileURLToPath } from 'node:url';
import { rspack } from '@rspack/core';
import { ReactRefreshRspackPlugin } from '@rspack/plugin-react-refresh';
import { precompress } from './precompress.js';

export const isDevelopment = process.env.RSPACK_SERVE === 'true' || process.argv.includes('serve');

/**
 * The first to have `:has()`, container queries and `color-mix()`, which the styles use. For older ones, the minimizer
 * would rewrite each logical property as a rule for every right-to-left language, which triples antd's CSS.
 */
const CSS_TARGETS = ['chrome >= 111', 'firefox >= 121', 'safari >= 16.2'];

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
    optimization: {
      // One file for each import(). A request costs a reload more than the bytes that sharing would save.
      splitChunks: {
        cacheGroups: {
          default: false,
          defaultVendors: false,
          // The exception: antd's dialogs and controls, which each public page would otherwise carry again.
          antd: { name: 'antd', test: /node_modules[\\/](antd|@ant-design|@rc-component)[\\/]/, minChunks: 2 },
        },
      },
      minimizer: [
        new rspack.SwcJsMinimizerRspackPlugin(),
        new rspack.LightningCssMinimizerRspackPlugin({ minimizerOptions: { targets: CSS_TARGETS } }),
      ],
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
        { test: /\.css\.js$/, type: 'css', loader: fileURLToPath(new URL('run-script-loader.js', import.meta.url)) },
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
