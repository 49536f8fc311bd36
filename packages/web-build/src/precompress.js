import { readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { promisify } from 'node:util';
import zlib from 'node:zlib';

const [brotli, gzip] = [promisify(zlib.brotliCompress), promisify(zlib.gzip)];

/** @param {string} file */
async function compress(file) {
  const bytes = await readFile(file);
  // On a large file the best setting takes seconds, and saves under a tenth.
  const params = { [zlib.constants.BROTLI_PARAM_QUALITY]: bytes.length > 450_000 ? 9 : 11 };
  await writeFile(`${file}.br`, await brotli(bytes, { params }));
  await writeFile(`${file}.gz`, await gzip(bytes));
}

/**
 * Writes the `.br` and `.gz` files that the gateway serves.
 * @type {import('@rspack/core').RspackPluginInstance}
 */
export const precompress = {
  apply(compiler) {
    compiler.hooks.afterEmit.tapPromise('precompress', async (compilation) => {
      const names = compilation.getAssets().flatMap(({ name }) => (/\.(js|css|svg|wasm)$/.test(name) ? [name] : []));
      await Promise.all(names.map((name) => compress(path.join(compiler.outputPath, name))));
    });
  },
};
