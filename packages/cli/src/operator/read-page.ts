import { UsageError } from '../shared/command.ts';

/** The value of `--page`. */
export function readPage(text = '1'): number {
  if (!/^[1-9]\d{0,5}$/.test(text)) throw new UsageError('--page must be a whole number, from 1.');
  return Number(text);
}
