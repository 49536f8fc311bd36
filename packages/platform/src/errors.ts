import { HoldfastError } from '@holdfast/contracts';

/** The error's own sentence where it has one fit to show, and otherwise `fallback`. */
export function sentenceFor(error: unknown, fallback: string): string {
  return error instanceof HoldfastError ? error.message : fallback;
}
