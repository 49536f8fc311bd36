const TURN_MS = 8;

/** Gives the items, and lets the page run whenever they and the work on them have taken a few milliseconds. */
export async function* inTurns<Item>(items: Iterable<Item>): AsyncIterable<Item> {
  let turnStart = performance.now();
  for (const item of items) {
    yield item;
    if (performance.now() - turnStart < TURN_MS) continue;
    await new Promise((resolve) => setTimeout(resolve));
    turnStart = performance.now();
  }
}
