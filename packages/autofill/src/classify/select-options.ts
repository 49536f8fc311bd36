import type { Hint } from './field.ts';
import { anyOf, toWords } from './words/match.ts';

const OPTIONS_READ = 32;

const FIRST_MONTH = anyOf(`<(jan|ene|gen|янв|ocak|sty|0?1)`);
const COUNTRIES = anyOf(`afg[h]?anist albani algeri andorra argentin australi united_(states|kingdom) deutschland`);
const REGIONS = anyOf(`alabama alaska alberta ontario queensland bayern <ak> 北海道`);

/** What a list offers, judged by its first options. */
export function hintFromOptions({ options }: HTMLSelectElement): Hint | undefined {
  const count = options.length;
  const texts = Array.from(
    { length: Math.min(count, OPTIONS_READ) },
    (_, index) => options[index]?.text.slice(0, 40) ?? '',
  );
  const several = (pattern: RegExp) =>
    texts.filter((text) => pattern.test(text)).length >= Math.max(count > 2 ? 3 : 2, texts.length / 2);
  if (several(/\+\d/)) return 'unrelated';
  if (several(/^(19|20)\d\d\D?$/)) return 'year';
  if ((count === 31 || count === 32) && several(/^\d\d?\D?$/)) return 'day';
  if ((count === 12 || count === 13) && FIRST_MONTH.test(toWords(texts[count - 12] ?? ''))) return 'month';
  const first = toWords(texts.slice(0, 8).join(' '));
  if (REGIONS.test(first)) return 'address-level1';
  return COUNTRIES.test(first) ? 'country' : undefined;
}
