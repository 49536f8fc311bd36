import { distance } from 'fastest-levenshtein';
import { parse } from 'tldts';

/** Providers that are often mistyped, each with its main ending first. */
const ENDINGS = new Map(
  Object.entries({
    gmail: ['com'],
    googlemail: ['com'],
    yahoo: ['com', 'co.uk', 'co.in', 'co.jp', 'com.au', 'com.br', 'ca', 'de', 'es', 'fr', 'it'],
    hotmail: ['com', 'co.uk', 'ca', 'de', 'es', 'fr', 'it', 'nl'],
    outlook: ['com', 'de', 'es', 'fr', 'it'],
    icloud: ['com'],
    protonmail: ['com', 'ch'],
    fastmail: ['com', 'fm'],
    yandex: ['ru', 'com'],
    comcast: ['net'],
    verizon: ['net'],
    sbcglobal: ['net'],
    btinternet: ['com'],
    aol: ['com'],
    gmx: ['net', 'com', 'de'],
    live: ['com', 'co.uk'],
    mail: ['com', 'ru'],
    msn: ['com'],
    proton: ['me'],
    ymail: ['com'],
  }),
);

/** One typo from these makes too many real names, so only their endings are judged. */
const COMMON_WORDS = new Set(['aol', 'gmx', 'live', 'mail', 'msn', 'proton', 'ymail']);
/** These have no addresses under any other ending. */
const ONE_ENDING = new Set(['gmail', 'icloud']);
/** Real names that are one typo from a provider's. */
const REAL_NAMES = new Set(['email', 'cloud']);
/** Countries' endings, but far more often what is left of `com`. */
const CLIPPED_COM = new Set(['co', 'cm', 'om']);

/** One letter added, dropped or changed, or two neighbours swapped. */
function isOneTypo(typed: string, meant: string): boolean {
  const edits = distance(typed, meant);
  if (edits !== 2) return edits === 1;
  return Array.from(typed).some(
    (letter, at) => `${typed.slice(0, at)}${typed.charAt(at + 1)}${letter}${typed.slice(at + 2)}` === meant,
  );
}

function isRealEnding(ending: string): boolean {
  const { publicSuffix, isIcann } = parse(`name.${ending}`);
  return isIcann === true && publicSuffix === ending;
}

function likelyEnding(ending: string, endings: string[]): string | undefined {
  if (endings.includes(ending)) return ending;
  if (isRealEnding(ending) && !CLIPPED_COM.has(ending)) return undefined;
  return endings.find((each) => isOneTypo(ending, each) || ending === `${each}.${each}`);
}

/** The well-known domain that was probably meant. Give it Unicode, so that a look-alike letter is one typo. */
export function likelyDomain(domain: string): string | undefined {
  const [name = '', ...rest] = domain.split('.');
  const ending = rest.join('.');
  if (REAL_NAMES.has(name)) return undefined;
  const brand = ENDINGS.has(name)
    ? name
    : [...ENDINGS.keys()].find((each) => !COMMON_WORDS.has(each) && isOneTypo(name, each));
  const endings = ENDINGS.get(brand ?? '');
  if (!endings) return undefined;
  const meant = ONE_ENDING.has(name) && isRealEnding(ending) ? endings[0] : likelyEnding(ending, endings);
  return meant && `${brand}.${meant}` !== domain ? `${brand}.${meant}` : undefined;
}
