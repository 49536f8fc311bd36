import { outputFor, importWarnings, type WriteFlags } from '../vault/write-files.ts';
import { type ReadFlags, readFiles } from '../vault/read-files.ts';

export async function convert(files: string[], options: ReadFlags & WriteFlags): Promise<void> {
  const write = outputFor(options);
  const reading = await readFiles(files, options);
  await write(reading.entries, importWarnings(reading));
}
