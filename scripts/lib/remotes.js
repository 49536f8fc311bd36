import fs from 'node:fs';
import path from 'node:path';
import { root, stop } from './run.js';

export const REMOTES = fs.readdirSync(root).filter((name) => name.startsWith('mf-'));

/**
 * The remotes that a command line names.
 * @param {string[]} words
 */
export function namedRemotes(words) {
  const names = words.map((word) => path.basename(word));
  const unknown = names.find((name) => !REMOTES.includes(name));
  if (unknown !== undefined) stop(`"${unknown}" is not a remote. Name any of ${REMOTES.join(', ')}.`);
  return names;
}
