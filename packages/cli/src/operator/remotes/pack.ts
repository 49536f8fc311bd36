import fs from 'node:fs';
import path from 'node:path';
import { buildSchema } from '@holdfast/contracts';
import { codeOf, StartupError } from '@holdfast/service-kit';

function read(file: string): Buffer {
  try {
    return fs.readFileSync(file);
  } catch (error) {
    throw new StartupError(`Cannot read ${file} (${codeOf(error)}). Build the remote again. Nothing was sent.`);
  }
}

function readBuild(file: string) {
  const text = read(file).toString();
  try {
    return buildSchema.parse(JSON.parse(text));
  } catch {
    throw new StartupError(`${file} does not describe a build. Build the remote again. Nothing was sent.`);
  }
}

/** Takes a remote's folder, or its `dist`. The gateway checks what it is sent. */
export function packRelease(folder: string, note: string) {
  const dist = fs.existsSync(path.join(folder, 'remote.json')) ? folder : path.join(folder, 'dist');
  const build = readBuild(path.join(dist, 'remote.json'));
  const files = build.files.map(({ name }) => read(path.join(dist, 'assets', path.basename(name))));
  return { remote: build.name, bytes: Buffer.concat([Buffer.from(`${JSON.stringify({ build, note })}\n`), ...files]) };
}
