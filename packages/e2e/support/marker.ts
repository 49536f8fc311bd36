/** Text that a test puts in secrets, and then searches for where none may be. */
import fs from 'node:fs';
import path from 'node:path';

export const MARKER = 'zqmarkerxvkjwqzy';

/** The marker as text, UTF-16, hex, and base64 at each of its three alignments. */
const SPELLINGS = [
  MARKER,
  Buffer.from(MARKER, 'utf16le').toString('latin1'),
  Buffer.from(MARKER).toString('hex'),
  ...[0, 1, 2].flatMap((skip) =>
    ['base64', 'base64url'].map((kind) => Buffer.from(MARKER.slice(skip, skip + 12)).toString(kind)),
  ),
];

export const hasMarker = (contents) =>
  SPELLINGS.some((spelling) => Buffer.from(contents).includes(spelling, 0, 'latin1'));

export function filesIn(folder) {
  const files = fs.readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  return Buffer.concat(files.map((entry) => fs.readFileSync(path.join(entry.parentPath, entry.name))));
}
