import { createReadStream } from 'node:fs';
import { HoldfastError } from '@holdfast/contracts';
import { streamDecoder } from '@holdfast/text';
import { resolveUserPath } from '../../shared/user-path.ts';

const MAX_LINE_LENGTH = 1024 * 1024;
const CAUSES: Partial<Record<string, string>> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
};

export const refusal = (message: string) => new HoldfastError('unreadable-list', message);

export async function* readBytes(file: string): AsyncGenerator<Uint8Array> {
  const fullPath = resolveUserPath(file);
  try {
    yield* createReadStream(fullPath) as AsyncIterable<Buffer>;
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw refusal(`Cannot read ${fullPath}: ${CAUSES[code] ?? message}.`);
  }
}

/** Yields the lines a chunk at a time, which is much quicker than one by one. */
export async function* readLines(chunks: AsyncIterable<Uint8Array>, encoding?: string): AsyncGenerator<string[]> {
  const decode = streamDecoder(encoding);
  let [rest, isFirst] = ['', true];
  for await (const chunk of chunks) {
    const text = rest + decode(chunk);
    if (isFirst && text.slice(0, 512).split('\0').length > 3)
      throw refusal('The file is not plain text. Unpack it, or name its encoding with --encoding.');
    isFirst = false;
    // A CR at the very end may be half of a CRLF.
    const lines = text.split(/\r\n|\n|\r(?!$)/);
    rest = lines.pop() ?? '';
    if (rest.length > MAX_LINE_LENGTH)
      throw refusal('The file has a line of over a million characters, so it is not a list.');
    yield lines;
  }
  yield [rest + decode(new Uint8Array(), { isLast: true })];
}
