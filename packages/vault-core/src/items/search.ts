import type { IndexedItem } from '../indexing/indexed-item.ts';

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

/** Joined by a character that a search box cannot hold, so that no word spans two fields. */
const searchTextOf = ({ siteName, username = '', notes = '', urls = [], tags = [] }: IndexedItem) =>
  foldText([siteName, username, notes, ...urls.map(({ url }) => url), ...tags].join('\n'));

/** Each word must be there, in any field and in any order. */
export function matching(search: string): (item: IndexedItem) => boolean {
  const words = foldText(search).split(/\s+/).filter(Boolean);
  return (item) => words.every((word) => (item.searchText ??= searchTextOf(item)).includes(word));
}
