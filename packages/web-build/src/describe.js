import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';

/**
 * Writes a JSON file beside `assets`, once the files that it lists are in place.
 * @param {string} fileName
 * @param {(files: import('@holdfast/contracts').BuiltFile[]) => object} describe
 * @returns {import('@rspack/core').RspackPluginInstance}
 */
export function describeBuild(fileName, describe) {
  return {
    apply(compiler) {
      compiler.hooks.afterEmit.tap('describe-build', (compilation) => {
        if (compilation.errors.length > 0) return;
        const files = compilation
          .getAssets()
          .filter(({ name }) => !name.startsWith('../'))
          .map(({ name, source }) => ({
            name,
            size: source.buffer().length,
            integrity: `sha384-${createHash('sha384').update(source.buffer()).digest('base64')}`,
          }))
          .sort((a, b) => (a.name < b.name ? -1 : 1));
        const file = path.join(compiler.outputPath, '..', fileName);
        fs.writeFileSync(`${file}.new`, JSON.stringify(describe(files), null, 2));
        fs.renameSync(`${file}.new`, file);
      });
    },
  };
}
