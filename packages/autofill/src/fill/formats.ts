/** Writes a value the way that one field wants it. Expiry comes as `YYYY-MM`, and a birthday as `YYYY-MM-DD`. */
import type { Role } from '../classify/types.ts';

export interface FieldHints {
  type: string;
  placeholder: string;
  /** -1 if there is none. */
  maxLength: number;
}

export interface Option {
  value: string;
  text: string;
}

/** A run of one letter for the year, month or day, as the placeholders of common languages have it. */
const DATE_PART = /([ymdajtgгмд])\1{1,3}/gu;
const DATE_PATTERN = /(?<!\p{L})(?:([ymdajtgгмд])\1{1,3}[\s./-]{0,3}){2,3}(?!\p{L})/u;

/** Follows a placeholder such as `MM / YY`. */
function followPlaceholder(placeholder: string, [year = '', month = '', day = '']: string[]): string | undefined {
  const pattern = DATE_PATTERN.exec(placeholder.toLowerCase())?.[0].trim();
  return pattern?.replace(DATE_PART, (part, letter: string) => {
    if (/[mм]/.test(letter)) return month;
    // `J` is the day in French, where the year is `A`, and the year in German.
    const isDay = /[dtgд]/.test(letter) || (letter === 'j' && pattern.includes('a'));
    return isDay ? day : year.slice(part.length === 4 ? 0 : 2);
  });
}

function formatExpiry(value: string, { type, placeholder, maxLength }: FieldHints): string {
  if (type === 'month') return value;
  const [year = '', month = ''] = value.split('-');
  const followed = followPlaceholder(placeholder, [year, month]);
  if (followed && (maxLength < 0 || followed.length <= maxLength)) return followed;
  if (maxLength === 4) return month + year.slice(2);
  return maxLength === 6 ? month + year : `${month}/${year.slice(2)}`;
}

/** Undefined where the field cannot hold it, or does not say how. A wrong date is worse than an empty one. */
export function formatValue(role: Role, value: string, hints: FieldHints): string | undefined {
  const { type, placeholder, maxLength } = hints;
  switch (role) {
    case 'cc-exp':
      return formatExpiry(value, hints);
    case 'cc-exp-year':
    case 'bday-year':
      return maxLength === 2 || /^(yy|aa|jj)$/i.test(placeholder.trim()) ? value.slice(-2) : value;
    case 'bday':
      return type === 'date' ? value : followPlaceholder(placeholder, value.split('-'));
    case 'tel':
      return type === 'number' || (maxLength >= 0 && value.length > maxLength) ? value.replace(/\D/g, '') : value;
    default:
      return value;
  }
}

const fold = (text: string) =>
  text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\d]/gu, '');

function monthNames(month: number, language: string): string[] {
  const date = new Date(2000, month - 1, 15);
  return (['long', 'short'] as const).map((style) => date.toLocaleString(language, { month: style }));
}

/** The identity may have a country's name where the list has its code, or the other way round. */
function countrySpellings(value: string, options: readonly Option[], languages: string[]): string[] {
  const namers = languages.flatMap((language) =>
    (['long', 'short'] as const).map((style) => new Intl.DisplayNames(language, { type: 'region', style })),
  );
  const spellingsOf = (code: string) => [code, ...namers.map((namer) => namer.of(code.toUpperCase()) ?? code)];
  const codes = [value, ...options.map((option) => option.value)].filter((code) => /^[a-z]{2}$/i.test(code));
  return codes.map(spellingsOf).find((spellings) => spellings.map(fold).includes(fold(value))) ?? [];
}

/** The index of the option that stands for the value, or -1. */
export function chooseOption(role: Role, value: string, options: readonly Option[], languages: string[]): number {
  const spellings = [value];
  if (/-(month|day)$/.test(role)) spellings.push(String(Number(value)));
  if (role.endsWith('-month')) spellings.push(...languages.flatMap((language) => monthNames(Number(value), language)));
  if (role.endsWith('-year')) spellings.push(value.slice(-2));
  if (role === 'country') spellings.push(...countrySpellings(value, options, languages));
  const wanted = new Set(spellings.map(fold).filter(Boolean));
  // What the user sees comes first, since a list of months may number its values from zero.
  const readings = [
    ({ text }: Option) => text,
    ({ text }: Option) => /^\s*\d+/.exec(text)?.[0] ?? '',
    (option: Option) => option.value,
  ];
  const found = readings.map((read) => options.findIndex((option) => wanted.has(fold(read(option)))));
  return found.find((index) => index >= 0) ?? -1;
}
