import { type Content, isVersioned } from '../records/content.ts';
import type { OpenRecord } from '../records/sealing.ts';
import type { Draft } from '../sync/draft.ts';
import { type Item, type ItemFilter, itemSchema, type ItemSummary } from './item.ts';
import { parseTotp } from './totp-settings.ts';

export interface Listed {
  summary: ItemSummary;
  item: Item | undefined;
  searchText: string;
}

const byName = new Intl.Collator(undefined, { numeric: true, sensitivity: 'base' });
const STRENGTHS = ['weak', 'medium', 'strong'];
const riskOf = ({ strength, isCompromised }: ItemSummary) =>
  isCompromised ? -1 : (STRENGTHS.indexOf(strength ?? '') + 4) % 4;
const alphabetically = (a: ItemSummary, b: ItemSummary) =>
  byName.compare(a.siteName, b.siteName) || byName.compare(a.username, b.username);
const ORDERS = {
  name: alphabetically,
  strength: (a: ItemSummary, b: ItemSummary) => riskOf(a) - riskOf(b) || alphabetically(a, b),
  updated: (a: ItemSummary, b: ItemSummary) => Date.parse(b.lastUpdated ?? '0') - Date.parse(a.lastUpdated ?? '0'),
};

// Letters whose stroke or join is not a separate mark in Unicode.
const PLAIN: Record<string, string> = { ø: 'o', ł: 'l', đ: 'd', ı: 'i', ß: 'ss', æ: 'ae', œ: 'oe', ς: 'σ' };

export function foldText(text: string): string {
  return text
    .toLowerCase()
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .toLowerCase()
    .replace(/[øłđıßæœς]/g, (letter) => PLAIN[letter] ?? letter);
}

export function itemIn(content: Content | undefined): Item | undefined {
  if (!isVersioned(content) || content.kind !== 'item') return undefined;
  return itemSchema.safeParse(content.data).success ? (content.data as Item) : undefined;
}

export function describe(id: string, content: Content | undefined, damage?: OpenRecord['damage']): Listed {
  const item = itemIn(content);
  const { siteName = '', username = '', notes = '', urls = [], tags = [] } = item ?? {};
  const summary: ItemSummary = {
    id,
    type: item?.type ?? 'unknown',
    siteName,
    siteUrl: urls[0]?.url ?? null,
    username,
    tags,
    favorite: item?.favorite ?? false,
    hasPassword: Boolean(item?.password),
    strength: item?.strength ?? null,
    hasTotp: Boolean(item?.totp),
    isTotpBroken: Boolean(item?.totp && 'problem' in parseTotp(item.totp)),
    temporaryUntil: item?.temporary?.expiresAt ?? null,
    isCompromised: item?.exposed !== undefined,
    hasConflict: Boolean(item?.conflicts?.length),
    lastUpdated: isVersioned(content) ? content.savedAt : null,
    deletedAt: item?.deletedAt ?? null,
    damage: damage === 'unknown-suite' ? 'damaged' : (damage ?? (item ? null : 'newer')),
    isReadable: item !== undefined,
  };
  // Joined by a character that a search box cannot hold, so that no match spans two fields.
  return {
    summary,
    item,
    searchText: foldText([siteName, username, notes, ...urls.map(({ url }) => url), ...tags].join('\n')),
  };
}

// An edit changes one record, and the others need not be read again.
const described = new WeakMap<Content, Listed>();

function listItems(view: Draft): Listed[] {
  return view.ids().flatMap((id) => {
    const { content, damage } = view.get(id) ?? {};
    // What does not open may be an item, so it is listed.
    if (content && content.kind !== 'item') return [];
    if (damage || !content) return [describe(id, content, damage)];
    const listed = described.get(content) ?? describe(id, content);
    described.set(content, listed);
    return [listed];
  });
}

const sortedViews = new WeakMap<Draft, Partial<Record<keyof typeof ORDERS, Listed[]>>>();

export function listedItems(view: Draft, filter: ItemFilter): Listed[] {
  const { search = '', sort = 'name', trashed = false, type, tag, favorite } = filter;
  const orders = sortedViews.get(view) ?? {};
  sortedViews.set(view, orders);
  const sorted = (orders[sort] ??= listItems(view).sort(
    ({ summary: a }, { summary: b }) => ORDERS[sort](a, b) || (a.id < b.id ? -1 : 1),
  ));
  const wanted = foldText(search.trim());
  return sorted.filter(
    ({ summary, searchText }) =>
      (summary.deletedAt !== null) === trashed &&
      (type === undefined || summary.type === type) &&
      (tag === undefined || summary.tags.includes(tag)) &&
      (!favorite || summary.favorite) &&
      searchText.includes(wanted),
  );
}
