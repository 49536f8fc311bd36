import { newEntryId, tidyTags } from './form.ts';
import type { Item } from './item.ts';
import { withoutEmptyValues } from './revise.ts';
import { otpauthAddress } from './totp-settings.ts';

const OTHER_KEY = 'Other authenticator key';

/** One spelling of an address, whichever manager wrote it. */
export const plainAddress = (url: string): string =>
  url
    .trim()
    .replace(/^https:\/\//i, '')
    .replace(/\/$/, '');

/** One spelling of an authenticator key, with its settings and without its label. */
export const plainKey = (totp: string): string => otpauthAddress({ totp, siteName: '' }) ?? totp;

/** Those of `more` that `own` lacks, each once. */
function lacking<Value>(own: readonly Value[], more: readonly Value[], keyOf: (value: Value) => string): Value[] {
  const seen = new Set(own.map(keyOf));
  return more.filter((value) => seen.size < seen.add(keyOf(value)).size);
}

function joinLists<Entry extends { id: string }>(own: Entry[], more: Entry[], keyOf: (entry: Entry) => string) {
  return [...own, ...lacking(own, more, keyOf).map((entry) => ({ ...entry, id: newEntryId() }))];
}

function joinNotes(own: string, more: string[]): string {
  const plain = (text: string) => text.replaceAll('\r\n', '\n');
  const paragraphs = `\n\n${plain(own)}\n\n`;
  const added = lacking([''], more, plain).filter((text) => !paragraphs.includes(`\n\n${plain(text)}\n\n`));
  return [own, ...added].filter(Boolean).join('\n\n');
}

/**
 * `kept` with what the others have beyond it. Its name, username, password and authenticator key stay, and are filled
 * in only where it has none. The caller puts the others in its history, which so has their names and passwords.
 */
export function combine(kept: Item, others: readonly Item[]): Item {
  const all = [kept, ...others];
  const source = all.find(({ password }) => password) ?? kept;
  const { password, strength, passwordChangedAt, passwordSetAfter, awaitingSiteChange } = source;
  const keys = all.flatMap(({ totp }) => totp ?? []);
  const otherKeys = lacking(keys.slice(0, 1), keys, plainKey);
  const fields = [
    ...others.flatMap((item) => item.fields ?? []),
    ...otherKeys.map((value) => ({ id: '', name: OTHER_KEY, value, hidden: true })),
  ];
  return withoutEmptyValues({
    ...kept,
    ...{ password, strength, passwordChangedAt, passwordSetAfter, awaitingSiteChange },
    exposed: all.find((item) => item.password === password && item.exposed)?.exposed,
    totp: keys[0],
    temporary: all.find((item) => item.temporary)?.temporary,
    urls: joinLists(
      kept.urls ?? [],
      others.flatMap((item) => item.urls ?? []),
      ({ url }) => plainAddress(url),
    ),
    fields: joinLists(kept.fields ?? [], fields, ({ name, value }) => JSON.stringify([name, value])),
    notes: joinNotes(
      kept.notes ?? '',
      others.map(({ notes = '' }) => notes),
    ),
    tags: tidyTags(all.flatMap(({ tags = [] }) => tags)),
    favorite: all.some((item) => item.favorite),
    critical: all.some((item) => item.critical),
    hasSecondFactor: all.some((item) => item.hasSecondFactor),
    linkedAccount: all.find((item) => item.linkedAccount)?.linkedAccount,
  });
}
