type Compare<T> = (a: T, b: T) => number;

function placeOf<T>(sorted: readonly T[], wanted: T, compare: Compare<T>): number {
  let place = 0;
  for (let end = sorted.length; place < end;) {
    const middle = (place + end) >> 1;
    if (compare(sorted[middle] as T, wanted) < 0) place = middle + 1;
    else end = middle;
  }
  return place;
}

/** A sorted list after a change, with few comparisons. No two of its entries may compare equal. */
export function sortAgain<T>(before: readonly T[], gone: readonly T[], added: readonly T[], compare: Compare<T>): T[] {
  const gaps = new Set(gone.map((each) => placeOf(before, each, compare)));
  const kept = before.filter((_, place) => !gaps.has(place));
  const sorted: T[] = [];
  let taken = 0;
  for (const each of [...added].sort(compare)) {
    for (const place = placeOf(kept, each, compare); taken < place;) sorted.push(kept[taken++] as T);
    sorted.push(each);
  }
  return sorted.concat(kept.slice(taken));
}
