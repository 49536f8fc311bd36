/** A dump is gzipped lines of JSON: a header, each table's name followed by its rows, the sequences, and a checksum. */
import { createHash } from 'node:crypto';
import { pipeline, Readable } from 'node:stream';
import { createGunzip, createGzip } from 'node:zlib';
import * as z from 'zod';
import { codeOf, StartupError } from '../startup-error.ts';

export const FORMAT = { format: 'holdfast-dump', version: 1 } as const;

export const headerSchema = z.object({
  takenAt: z.iso.datetime(),
  /** The migrations that had run, by schema and then by migration table. */
  migrations: z.record(z.string(), z.record(z.string(), z.array(z.string()))),
});
export type DumpHeader = z.output<typeof headerSchema>;

export const sectionSchema = z.union([
  z.object({ schema: z.string(), table: z.string(), columns: z.array(z.string()) }),
  z.object({ schema: z.string(), sequence: z.string(), value: z.string() }),
]);

/** Values are kept as Postgres writes them, so both ends must agree on how that is. */
export const TEXT_SETTINGS = [
  "datestyle = 'ISO'",
  'intervalstyle = postgres',
  'bytea_output = hex',
  'extra_float_digits = 3',
];

const checksumLine = (sha256: string) => JSON.stringify({ sha256 });

export function encodeDump(lines: AsyncIterable<string>): Readable {
  async function* withChecksum() {
    const hash = createHash('sha256');
    for await (const line of lines) {
      hash.update(`${line}\n`);
      yield `${line}\n`;
    }
    yield `${checksumLine(hash.digest('hex'))}\n`;
  }
  // An error reaches the reader through the last stream.
  return pipeline(Readable.from(withChecksum(), { objectMode: false }), createGzip({ level: 3 }), () => undefined);
}

export const restoreError = (cause: string) => new StartupError(`${cause} Nothing was restored.`);

async function* splitLines(bytes: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  let parts: Buffer[] = [];
  for await (let chunk of bytes) {
    for (let end; (end = chunk.indexOf(10) + 1) > 0; chunk = chunk.subarray(end)) {
      yield Buffer.concat([...parts, chunk.subarray(0, end)]);
      parts = [];
    }
    if (chunk.length > 0) parts.push(chunk);
  }
  if (parts.length > 0) yield Buffer.concat(parts);
}

function requireFormat(line: string): void {
  const version = new RegExp(`^{"format":"${FORMAT.format}","version":(\\d+),`).exec(line)?.[1];
  if (!version) throw restoreError('This is not a Holdfast dump.');
  if (Number(version) > FORMAT.version) throw restoreError('This dump is in a later format. Use a later Holdfast.');
}

/** Yields every line but the checksum, and ends without an error only if the dump is whole. */
export async function* decodeDump(source: Readable): AsyncGenerator<string, void> {
  const hash = createHash('sha256');
  let previousLine: string | undefined;
  try {
    for await (const bytes of splitLines(pipeline(source, createGunzip(), () => undefined))) {
      const line = bytes.toString();
      if (previousLine === undefined) requireFormat(line);
      else {
        hash.update(previousLine);
        yield previousLine;
      }
      previousLine = line;
    }
  } catch (error) {
    const code = codeOf(error);
    if (!code) throw error;
    if (!code.startsWith('Z_')) throw restoreError(`The dump cannot be read (${code}).`);
    throw restoreError(
      previousLine ? 'This dump is damaged or cut short.' : 'This is not a Holdfast dump, or its start is damaged.',
    );
  }
  if (previousLine !== `${checksumLine(hash.digest('hex'))}\n`)
    throw restoreError('This dump is damaged or cut short.');
}
