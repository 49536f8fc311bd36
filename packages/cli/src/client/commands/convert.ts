import { outputFor, remarksOn, type WriteFlags } from '../vault/files.ts';
import { type ReadFlags, readFiles } from '../vault/read-files.ts';

export async function convert(files: string[], options: ReadFlags & WriteFlags): Promise<void> {
  const write = outputFor(options);
  const reading = await readFiles(files, options);
  await write(reading.entries, remarksOn(reading));
}
