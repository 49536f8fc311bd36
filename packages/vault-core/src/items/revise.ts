import { ratePassword } from '@holdfast/passwords/strength';
import type { Item } from './item.ts';

const isEmpty = (value: unknown) =>
  value === undefined ||
  value === '' ||
  value === false ||
  (value instanceof Object && Object.keys(value).length === 0);

/** One spelling for "nothing", so that a cleared field and a missing one never conflict. */
export function withoutEmptyValues(item: Item): Item {
  const kept = Object.entries(item).filter(([, value]) => !isEmpty(value));
  return { ...Object.fromEntries(kept), type: item.type, siteName: item.siteName };
}

export async function rate(
  { password, siteName, username = '' }: Item,
  now: string,
): Promise<Pick<Item, 'strength' | 'exposed'>> {
  // If the dictionaries cannot load, the save matters more than its rating.
  const rating = password ? await ratePassword(password, [siteName, username]).catch(() => undefined) : undefined;
  return {
    strength: rating?.strength,
    exposed: rating?.isCommon ? { source: 'common-passwords', checkedAt: now } : undefined,
  };
}

/** Brings what is known about the password up to date with an edit. */
export async function revise(item: Item, before: Item | undefined, now: string): Promise<Item> {
  const next = withoutEmptyValues(item);
  if (next.password !== before?.password) {
    return withoutEmptyValues({ ...next, ...(await rate(next, now)), passwordChangedAt: next.password && now });
  }
  if (next.strength && next.siteName === before?.siteName && next.username === before.username) return next;
  // The name and username count against a password, so it is rated again.
  const { strength = next.strength, exposed } = await rate(next, now);
  return withoutEmptyValues({ exposed, ...next, strength });
}
