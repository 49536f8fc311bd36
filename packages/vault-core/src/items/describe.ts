import { type Content, isVersioned } from '../records/content.ts';
import type { OpenRecord } from '../records/sealing.ts';
import { isItem, type Item, type ItemSummary } from './item.ts';
import { parseTotp } from './totp-settings.ts';

export interface Listed {
  summary: ItemSummary;
  item: Item | undefined;
  searchText: string;
}

// Letters whose stroke or join is not a separate mark in Unicode.
const PLAIN: Record<string, string> = { ø: 'o', ł: 'l', đ: 'd', ı: 'i', ß: 'ss', æ: 'ae', œ: 'oe', ς: 'σ' };

export function foldText(text: string): string {
  if (/^\p{ASCII}*$/u.test(text)) return text.toLowerCase();
  return text
    .toLowerCase()
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .toLowerCase()
    .replace(/[øłđıßæœς]/g, (letter) => PLAIN[letter] ?? letter);
}

/** Each word must be there, in any field and in any order. */
export function matching(search: string): (listed: Listed) => boolean {
  const words = foldText(search).split(/\s+/).filter(Boolean);
  return ({ searchText }) => words.every((word) => searchText.includes(word));
}

export function itemIn(content: Content | undefined): Item | undefined {
  if (!isVersioned(content) || content.kind !== 'item') return undefined;
  return isItem(content.data) ? content.data : undefined;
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
    damage: damage && damage !== 'newer' ? 'damaged' : (damage ?? (item ? null : 'newer')),
    isReadable: item !== undefined,
  };
  // Joined by a character that a search box cannot hold, so that no word spans two fields.
  return {
    summary,
    item,
    searchText: foldText([siteName, username, notes, ...urls.map(({ url }) => url), ...tags].join('\n')),
  };
}
