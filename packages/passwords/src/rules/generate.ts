import { CHARACTER_CLASSES } from '../generate.ts';
import { randomIndexes } from '../random.ts';
import { intersect, parseRules, PasswordRulesError, PRINTABLE } from './parse.ts';

export interface RuleOptions {
  /** Texts in the `passwordrules` language. A password obeys them all. */
  rules: readonly string[];
  /** The field's own limits. Zero or less means none, as the DOM gives -1 for a missing attribute. */
  minLength?: number | undefined;
  maxLength?: number | undefined;
}

interface Plan {
  alphabet: string;
  length: number;
  /** How many characters each class must have. */
  required: Map<string, number>;
  maxConsecutive: number;
}

const USUAL_LENGTH = 20;
const MAX_LENGTH = 128;
const MAX_TEXTS = 8;
const MAX_REQUIRED_CLASSES = 16;
/** Bounds the work on hostile rules. It also bounds how far they can narrow the choice: by about 12 bits. */
const MAX_DRAWS = 5000;
/** Eleven letters and digits reach this, and so do twenty digits. */
const STRONG_BITS = 64;

const USUAL_CLASSES: readonly string[] = Object.values(CHARACTER_CLASSES);

/** Leaves out quotes, backslashes and the like, which many sites mishandle, unless the rules need them. */
function chooseAlphabet(allowed: string, required: string[]): string {
  const usual = intersect(allowed, USUAL_CLASSES.join(''));
  return usual.length * 2 >= allowed.length && required.every((members) => intersect(members, usual)) ? usual : allowed;
}

function chooseLength(alphabet: string, min: number, max: number): number {
  if (min > max) {
    throw new PasswordRulesError(`The site asks for a password of at least ${min} characters, and at most ${max}.`);
  }
  if (min > MAX_LENGTH) throw new PasswordRulesError(`The site asks for a password of over ${MAX_LENGTH} characters.`);
  const strongLength = Math.ceil(STRONG_BITS / Math.log2(alphabet.length));
  return Math.min(Math.max(USUAL_LENGTH, strongLength, min), max);
}

const limitOf = (length: number | undefined) => (length !== undefined && length >= 1 ? Math.floor(length) : undefined);

function planFor({ rules, minLength, maxLength }: RuleOptions): Plan {
  if (rules.length > MAX_TEXTS) throw new PasswordRulesError('The site has too many sets of password rules.');
  const sets = rules.map(parseRules);
  const allowed = sets.reduce((common, set) => intersect(common, set.allowed), PRINTABLE);
  const classes = sets.flatMap((set) => set.required);
  if (allowed.length < 2) throw new PasswordRulesError('The site’s password rules allow fewer than two characters.');
  if (classes.some((members) => !intersect(members, allowed))) {
    throw new PasswordRulesError('The site’s password rules require a character that they do not allow.');
  }
  const alphabet = chooseAlphabet(allowed, classes);
  const length = chooseLength(
    alphabet,
    Math.max(limitOf(minLength) ?? 0, ...sets.map((set) => set.minLength)),
    Math.min(limitOf(maxLength) ?? Infinity, ...sets.map((set) => set.maxLength)),
  );

  const required = new Map<string, number>();
  for (const members of new Set(classes)) {
    required.set(members, Math.max(...sets.map((set) => set.required.filter((other) => other === members).length)));
  }
  if (required.size > MAX_REQUIRED_CLASSES) {
    throw new PasswordRulesError('The site’s password rules require too many kinds of character.');
  }
  // A site that states no classes often wants one of each all the same.
  if (required.size === 0 && length >= 8) {
    for (const members of USUAL_CLASSES) if (intersect(members, alphabet)) required.set(members, 1);
  }
  return { alphabet, length, required, maxConsecutive: Math.min(...sets.map((set) => set.maxConsecutive)) };
}

/** Sites read `max-consecutive` as a limit on repeats (`aaa`) or on sequences (`abc`, `321`), so both are kept. */
function hasLongRun(password: string, limit: number): boolean {
  return [0, 1, -1].some((step) => {
    let run = 1;
    for (let index = 1; index < password.length && run <= limit; index++) {
      run = password.charCodeAt(index) - password.charCodeAt(index - 1) === step ? run + 1 : 1;
    }
    return run > limit;
  });
}

/**
 * Uniform over the passwords that fit: one that does not is drawn again, not patched. It has 20 characters where that
 * is allowed, and more if few characters are. Throws `PasswordRulesError`.
 */
export function generateForRules(options: RuleOptions): string {
  const { alphabet, length, required, maxConsecutive } = planFor(options);
  const classes = [...required];
  for (let draws = 0; draws < MAX_DRAWS; draws++) {
    const password = randomIndexes(alphabet.length, length)
      .map((index) => alphabet.charAt(index))
      .join('');
    const hasClasses = classes.every(([members, count]) => intersect(password, members).length >= count);
    if (hasClasses && !hasLongRun(password, maxConsecutive)) return password;
  }
  throw new PasswordRulesError('The site’s password rules are too strict to make a random password for.');
}

/** The size of the space that `generateForRules` draws from. */
export function bitsFor(options: RuleOptions): number {
  const { alphabet, length } = planFor(options);
  return length * Math.log2(alphabet.length);
}

/** Whether the rules allow only passwords that are short or plain enough to guess. Throws `PasswordRulesError`. */
export const forcesWeakPassword = (options: RuleOptions): boolean => bitsFor(options) < STRONG_BITS;
