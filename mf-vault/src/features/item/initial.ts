import { hostOf } from '@holdfast/vault-core/items';

/** From cyan to magenta, since red, amber and green mean risk. */
export const HUES = [195, 212, 230, 250, 272, 294, 316];

const graphemes = new Intl.Segmenter();
const SHOWABLE = /[\p{L}\p{N}\p{Extended_Pictographic}\p{Regional_Indicator}]/u;

/** The first letter, digit or emoji of a name, or undefined if it has none. */
export function initialOf(name: string): string | undefined {
  for (const { segment } of graphemes.segment(name.replace(/^\s*(https?:\/\/)?(www\.)?/i, ''))) {
    if (!SHOWABLE.test(segment)) continue;
    const upper = segment.toUpperCase();
    // ß would become SS.
    return upper.length === segment.length ? upper : segment;
  }
  return undefined;
}

/** The same for every login of one site, whatever it is named. */
export function hueOf(siteName: string, siteUrl: string | null): number | undefined {
  const site = hostOf(siteUrl ?? '') ?? siteName.trim().toLowerCase();
  let sum = 0;
  for (let index = 0; index < site.length; index++) sum = (sum * 31 + site.charCodeAt(index)) % 65_521;
  return HUES[sum % HUES.length];
}
