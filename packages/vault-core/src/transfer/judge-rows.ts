/** Which rows of a file say nothing new. */
import { combine, plainAddress, plainKey, withStricterRules } from '../items/combine.ts';
import { differences } from '../items/entries.ts';
import { tidyTags } from '../items/form.ts';
import type { Item, PortableItem } from '../items/item.ts';
import type { VaultView } from '../items/vault-view.ts';
import { Duplicates } from './duplicates.ts';
import { indexByIssuer, isCodeOnly } from './match-codes.ts';
import type { Incoming } from './merge-offers.ts';
import { type InVault, versionsIn } from './known-versions.ts';

interface Known {
  note: string;
  needsAttention: boolean;
}

/** Finds a matching login that has a code's key, and whatever else its row says. */
function codeFinder(versions: InVault[]): (code: Item) => InVault | undefined {
  let find: ((code: Item) => InVault[]) | undefined;
  return (code) => {
    if (!isCodeOnly(code)) return undefined;
    find ??= indexByIssuer(versions.filter(({ item }) => item.totp));
    return find(code).find(
      ({ item }) =>
        plainKey(item.totp ?? '') === plainKey(code.totp ?? '') &&
        differences(combine(item, [code]), item).every(({ key }) => key === 'tags'),
    );
  };
}

/** Such a row is left out, so what it has beyond the vault's item must be said. */
function judgeAgainst(
  index: Duplicates<InVault>,
  findCode: (code: Item) => InVault | undefined,
  { item, history = [] }: PortableItem,
): Known | undefined {
  const found = index.find(item) ?? findCode(item);
  if (!found) return undefined;
  const tags = item.tags?.filter((tag) => !found.item.tags?.includes(tag)) ?? [];
  const versions = history.filter((earlier) => !index.find(earlier.item)).length;
  const rules = new Map(found.item.urls?.map(({ url, match }) => [plainAddress(url), match]));
  const lost = [
    item.urls?.some(({ url, match }) => match && match !== rules.get(plainAddress(url))) &&
      'its rules for where it is offered',
    tags.length > 0 && `its tags (${tags.join(', ')})`,
    item.favorite && !found.item.favorite && 'its star',
    versions > 0 && `${versions} of its earlier versions`,
  ].filter(Boolean);
  return {
    note: lost.length > 0 ? `${found.note} Not added: ${lost.join(', ')}.` : found.note,
    needsAttention: lost.length > 0 || (!found.isCurrent && !item.deletedAt),
  };
}

/** One item can be in two folders, with other rules in each. */
const withRepeat = (item: Item, repeat: Item): Item => ({
  ...item,
  tags: tidyTags([...(item.tags ?? []), ...(repeat.tags ?? [])]),
  ...(item.urls && { urls: withStricterRules(item.urls, repeat.urls ?? []) }),
});

export function judgeRows(view: VaultView, incoming: readonly Incoming[]): { entry: Incoming; known?: Known }[] {
  const versions = versionsIn(view);
  const [inVault, findCode] = [new Duplicates<InVault>(false), codeFinder(versions)];
  for (const version of versions) inVault.add(version.item, version);
  // What is in the file's trash is never the reason to leave out a live item.
  const inFile = {
    live: new Duplicates<{ entry: Incoming }>(true),
    trashed: new Duplicates<{ entry: Incoming }>(true),
  };

  return incoming.map((entry) => {
    const { item } = entry;
    const earlier = inFile[item.deletedAt ? 'trashed' : 'live'];
    const twin = earlier.find(item);
    const isRepeat = twin && !entry.history?.length;
    const known =
      judgeAgainst(inVault, findCode, entry) ??
      (entry.untyped && judgeAgainst(inVault, findCode, entry.untyped)) ??
      (isRepeat ? { note: `It repeats ${twin.entry.where.toLowerCase()}.`, needsAttention: false } : undefined);
    const judgement = { entry, known };
    // Even if the vault has it, so that what repeats it is judged as it was the first time.
    if (!isRepeat) earlier.add(item, judgement);
    else twin.entry = { ...twin.entry, item: withRepeat(twin.entry.item, item) };
    return judgement;
  });
}
