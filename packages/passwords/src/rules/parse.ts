/** Apple's `passwordrules` language, such as `minlength: 8; required: upper; allowed: lower, [-_];`. */
import { CHARACTER_CLASSES } from '../generate.ts';

/** The rules are too long, contradict each other, or leave too few passwords to find one. The message is for users. */
export class PasswordRulesError extends Error {
  override name = 'PasswordRulesError';
}

export interface PasswordRules {
  /** The characters that may appear. Like each required class, sorted and without repeats. */
  allowed: string;
  /** A class that is listed twice asks for two characters. */
  required: string[];
  minLength: number;
  maxLength: number;
  maxConsecutive: number;
}

/** Five times the longest in Apple's list. */
const MAX_RULES_LENGTH = 1024;

/** Printable ASCII. The space is left out, since sites trim it. */
export const PRINTABLE = String.fromCharCode(...Array.from({ length: 94 }, (_, index) => 0x21 + index));

const NAMED_CLASSES = new Map([
  ['upper', CHARACTER_CLASSES.uppercase],
  ['lower', CHARACTER_CLASSES.lowercase],
  ['digit', CHARACTER_CLASSES.numbers],
  ['special', PRINTABLE.replace(/[a-z\d]/gi, '')],
  ['ascii-printable', PRINTABLE],
  ['unicode', PRINTABLE],
]);

// A custom class may hold `;` and `,`, and `]` as its last member.
const PROPERTY = /(?:\[[^\]]*\]\]?|[^;])+/g;
const CLASS = /\[[^\]]*\]\]?|[^\s,]+/g;

/** The characters of `first` that are also in `second`, in the order of `first`. */
export const intersect = (first: string, second: string): string =>
  first
    .split('')
    .filter((character) => second.includes(character))
    .join('');

function membersOf(name: string): string {
  if (!name.startsWith('[') || !name.endsWith(']')) return NAMED_CLASSES.get(name.toLowerCase()) ?? '';
  // The language has no ranges, and counts a hyphen only in first place.
  return name.slice(1, -1).replace(/(?!^)-/g, '');
}

/** Skips a property, class or number that it does not understand, as a browser does in any attribute. */
export function parseRules(text: string): PasswordRules {
  if (text.length > MAX_RULES_LENGTH) {
    throw new PasswordRulesError(`The site’s password rules are over ${MAX_RULES_LENGTH} characters long.`);
  }
  const rules: PasswordRules = {
    allowed: '',
    required: [],
    minLength: 0,
    maxLength: Infinity,
    maxConsecutive: Infinity,
  };
  for (const property of text.match(PROPERTY) ?? []) {
    const [before = '', ...after] = property.split(':');
    const name = before.trim().toLowerCase();
    const value = after.join(':').trim();
    if (name === 'required' || name === 'allowed') {
      const members = intersect(PRINTABLE, (value.match(CLASS) ?? []).map(membersOf).join(''));
      rules.allowed += members;
      if (name === 'required' && members) rules.required.push(members);
    } else if (/^0*[1-9]\d*$/.test(value)) {
      if (name === 'minlength') rules.minLength = Math.max(rules.minLength, Number(value));
      if (name === 'maxlength') rules.maxLength = Math.min(rules.maxLength, Number(value));
      if (name === 'max-consecutive') rules.maxConsecutive = Math.min(rules.maxConsecutive, Number(value));
    }
  }
  return { ...rules, allowed: intersect(PRINTABLE, rules.allowed || PRINTABLE) };
}
