import type { Hint } from './hints.ts';
import { anyOf, toWords } from './words/match.ts';

const OPTIONS_READ = 10;

const JANUARY = anyOf(`^<(jan|ene|gen|янв|ocak|sty|0?1(?!\\d))`);
const COUNTRIES = anyOf(`afgh?anist albani algeri andorra argentin australi united_(states|kingdom) deutschland`);
const REGIONS = anyOf(`alabama alaska alberta ontario queensland bayern <ak> 北海道`);

/** What a list offers, judged by its length and its first options. */
export function hintFromOptions({ options }: HTMLSelectElement): Hint | undefined {
  const count = options.length;
  const texts = Array.from(
    { length: Math.min(count, OPTIONS_READ) },
    (_, index) => options[index]?.text.slice(0, 60) ?? '',
  );
  const mostAre = (pattern: RegExp) =>
    texts.filter((text) => pattern.test(text)).length > Math.max(1, texts.length / 2);
  // Dialling codes, though the list names countries.
  if (mostAre(/\+ ?\d/)) return 'unrelated';
  if (mostAre(/^(19|20)\d\d\D?$/)) return 'year';
  // A list may start with a prompt.
  if ((count === 31 || count === 32) && mostAre(/^\d\d?\D?$/)) return 'day';
  if ((count === 12 || count === 13) && JANUARY.test(toWords(texts[count - 12] ?? ''))) return 'month';
  const first = toWords(texts.join(' '));
  if (REGIONS.test(first)) return 'address-level1';
  return COUNTRIES.test(first) ? 'country' : undefined;
}
