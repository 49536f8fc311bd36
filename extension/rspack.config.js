import { baseConfig } from '@holdfast/web-build';
import { rspack } from '@rspack/core';

/** Each is `src/NAME/index.ts` or `.tsx`, and becomes `NAME.html`. */
const PAGES = ['popup', 'offscreen', 'menu', 'notice'];

const { module, optimization } = baseConfig('extension', '/', []);

function config(folder, entry, output, plugins = []) {
  return {
    mode: 'production',
    context: import.meta.dirname,
    devtool: false,
    target: ['web', 'es2022'],
    entry,
    resolve: { extensions: ['.ts', '.tsx', '...'] },
    output: { path: `${import.meta.dirname}/dist/${folder}`, publicPath: '/', ...output },
    module,
    optimization: { ...optimization, splitChunks: false },
    plugins,
    performance: false,
  };
}

/** A service worker may later load only the scripts that it loaded while it was being installed. */
const importChunksOnInstall = {
  apply(compiler) {
    compiler.hooks.thisCompilation.tap('import-chunks', (compilation) => {
      const stage = rspack.Compilation.PROCESS_ASSETS_STAGE_SUMMARIZE;
      compilation.hooks.processAssets.tap({ name: 'import-chunks', stage }, (assets) => {
        const chunks = Object.keys(assets).filter((name) => /^background\/.*\.js$/.test(name));
        const listener = `addEventListener("install",()=>importScripts(...${JSON.stringify(chunks)}));`;
        compilation.updateAsset('background.js', (source) => new rspack.sources.ConcatSource(listener, source));
      });
    });
  },
};

/** The client loads these on demand, for imports, exports and backups, which the extension does not offer. */
const withoutTransfers = () =>
  new rspack.IgnorePlugin({ resourceRegExp: /\/(imports|backups)\/operations\.ts$|^@holdfast\/formats/ });

const background = (folder, output, plugins = []) =>
  config(folder, { background: './src/background' }, { chunkFilename: 'background/[id].js', ...output }, [
    withoutTransfers(),
    ...plugins,
  ]);

/** A script tag would run in the page's world. A native `import()` stays in the content script's own. */
const content = {
  ...config(
    'common',
    { content: './src/content' },
    {
      chunkFilename: 'content/[name].mjs',
      chunkLoading: 'import',
      chunkFormat: 'module',
      importFunctionName: '((file) => import(chrome.runtime.getURL(file.slice(2))))',
    },
  ),
  optimization: {
    splitChunks: false,
    minimizer: [
      new rspack.SwcJsMinimizerRspackPlugin({ test: /\.js$/ }),
      new rspack.SwcJsMinimizerRspackPlugin({ test: /\.mjs$/, minimizerOptions: { module: true } }),
    ],
  },
};

/** All but the background is the same for both browsers. */
export default [
  config(
    'common',
    Object.fromEntries(PAGES.map((name) => [name, `./src/${name}`])),
    { chunkFilename: 'pages/[id].js', assetModuleFilename: 'pages/[name][ext]' },
    PAGES.map(
      (name) => new rspack.HtmlRspackPlugin({ filename: `${name}.html`, template: 'src/page.html', chunks: [name] }),
    ),
  ),
  content,
  config('common', { webauthn: './src/webauthn' }, {}),
  background('chromium', { chunkLoading: 'import-scripts' }, [importChunksOnInstall]),
  background('firefox', {}),
];
