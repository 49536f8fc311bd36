import { HoldfastError } from '@holdfast/contracts';

/** The error's own message where it has one fit to show, and otherwise `fallback`. */
export function errorMessage(error: unknown, fallback: string): string {
  return error instanceof HoldfastError ? error.message : fallback;
}

/** @deprecated Use `errorMessage`. Remotes that were built for version 1.3 or earlier import this name. */
export const sentenceFor = errorMessage;
