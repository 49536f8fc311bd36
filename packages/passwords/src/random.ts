/** Draws again when a number falls in the uneven remainder, so that every index is equally likely. */
export function randomIndexes(count: number, length: number): number[] {
  const limit = 2 ** 32 - (2 ** 32 % count);
  const indexes: number[] = [];
  while (indexes.length < length) {
    for (const drawn of crypto.getRandomValues(new Uint32Array(length - indexes.length))) {
      if (drawn < limit) indexes.push(drawn % count);
    }
  }
  return indexes;
}

export function randomIndex(count: number): number {
  const [index = 0] = randomIndexes(count, 1);
  return index;
}
