import type { ListKey } from '../lists/list-key.ts';
import { type ListRow, listSources, readyLists } from '../lists/list-sources.ts';
import type { DarkWebSettings } from '../settings.ts';
import type { Db } from '../tables.ts';
import { hibpSource } from './hibp.ts';
import type { BreachSource } from './source.ts';
import { xposedOrNotSource } from './xposed-or-not.ts';

/** `lists` are the ready ones, if the caller has read them. */
export type CurrentSources = (lists?: ListRow[]) => Promise<BreachSource[]>;

export function openSources(db: Db, settings: DarkWebSettings, listKey: ListKey): CurrentSources {
  const { hibpUrl, hibpKey, hibpPerMinute, xposedOrNotUrl } = settings;
  const outside = [
    ...(hibpUrl && hibpKey ? [hibpSource(hibpUrl, hibpKey, hibpPerMinute)] : []),
    ...(xposedOrNotUrl ? [xposedOrNotSource(xposedOrNotUrl)] : []),
  ];
  return async (lists) => [...outside, ...listSources(db, listKey, lists ?? (await readyLists(db).execute()))];
}
