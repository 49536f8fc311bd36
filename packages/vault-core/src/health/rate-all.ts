import { chunks } from '../chunks.ts';
import { rate } from '../items/revise.ts';
import { noteFacts } from '../items/write-items.ts';
import type { SyncEngine } from '../sync/engine.ts';
import type { Assessed } from './assess.ts';

/** A damaged item cannot take a rating, so nothing waits for one. */
export const isUnrated = ({ item, summary }: Assessed): boolean => !item.strength && !summary.damage;

/** Notes each login's rating in the vault. Resolves to false if the dictionaries could not be loaded. */
export async function rateAll(engine: SyncEngine, logins: Assessed[]): Promise<boolean> {
  for (const some of chunks(logins, 500)) {
    const rated = [];
    for (const login of some) {
      const facts = await rate(login.item, new Date().toISOString());
      if (!facts.strength) return false;
      rated.push({ ...login, facts });
      // Searches must not wait behind this.
      if (rated.length % 25 === 0) await new Promise((resolve) => setTimeout(resolve));
    }
    const changes = rated.flatMap(({ summary, password, facts }) =>
      noteFacts(engine.view, summary.id, password, facts),
    );
    if (changes.length > 0) await engine.save(changes);
  }
  return true;
}
