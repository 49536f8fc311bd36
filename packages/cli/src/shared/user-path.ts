import path from 'node:path';
import { UsageError } from './usage-error.ts';

/** `npm run holdfast` runs in the checkout's root, and says in INIT_CWD where the command was typed. */
export function resolveUserPath(text: string): string {
  // An unset variable in a script must not mean this whole folder.
  if (text === '') throw new UsageError('A path is empty.');
  return path.resolve(process.env.INIT_CWD ?? '', text);
}
