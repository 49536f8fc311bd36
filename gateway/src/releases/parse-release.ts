import { createHash } from 'node:crypto';
import path from 'node:path';
import { Script } from 'node:vm';
import { type BuiltFile, releaseHeaderSchema } from '@holdfast/contracts';
import { FILE_TYPES, NAMED_BY_CONTENT } from '../web/file-types.ts';
import { listingError, refused } from './rules.ts';

function readHead(line: string) {
  let json: unknown;
  try {
    json = JSON.parse(line);
  } catch {
    throw refused('It does not start with a line of JSON.');
  }
  // Postgres stores neither of these in JSON.
  if (/\\u(0000|d[89a-f])/i.test(JSON.stringify(json))) throw refused('Its remote.json has text that is not valid.');
  const { data, error } = releaseHeaderSchema.safeParse(json);
  if (data) return data;
  const [issue] = error.issues;
  throw refused(`The value of ${issue?.path.join('.')} is not valid. ${issue?.message}.`);
}

function isScript(bytes: Buffer): boolean {
  try {
    // Parsed, and never run.
    new Script(bytes.toString());
    return true;
  } catch {
    return false;
  }
}

function fileError({ name, size, integrity }: BuiltFile, bytes: Buffer): string | undefined {
  if (!/^\w[\w.-]*$/.test(name) || !NAMED_BY_CONTENT.test(name)) return 'is not named by its content';
  if (!FILE_TYPES.has(path.extname(name))) return 'is of a type that is not served';
  if (bytes.length < size) return 'is cut short';
  if (integrity !== `sha384-${createHash('sha384').update(bytes).digest('base64')}`) return 'does not match its hash';
  return name.endsWith('.js') && !isScript(bytes) ? 'is not valid JavaScript' : undefined;
}

/** Reads a release, and refuses it unless it is whole. */
export function parseRelease(remote: string, sent: Buffer) {
  let offset = sent.indexOf('\n') + 1;
  const { build, note } = readHead(sent.toString('utf8', 0, offset));
  if (build.name !== remote) throw refused(`It is a build of ${build.name}, and not of ${remote}.`);
  const files = build.files.map((file) => {
    const bytes = sent.subarray(offset, (offset += file.size));
    const problem = fileError(file, bytes);
    if (problem) throw refused(`The file ${file.name} ${problem}.`);
    return { ...file, bytes };
  });
  if (offset < sent.length) throw refused('It has more bytes than its files.');
  if (new Set(files.map(({ name }) => name)).size < files.length) throw refused('It lists a file twice.');
  const problem = listingError(build);
  if (problem) throw refused(problem);
  return { build, note, files };
}

export type Release = ReturnType<typeof parseRelease>;
