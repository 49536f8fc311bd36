import { randomIndex } from './random.ts';

export const CHARACTER_CLASSES = {
  uppercase: 'ABCDEFGHIJKLMNOPQRSTUVWXYZ',
  lowercase: 'abcdefghijklmnopqrstuvwxyz',
  numbers: '0123456789',
  symbols: '!@#$%^&*()-_=+[]{};:,.?',
} as const;

type ClassName = keyof typeof CHARACTER_CLASSES;
export type GeneratorOptions = Record<ClassName, boolean> & { length: number };

export const LENGTH_RANGE = { min: 8, max: 32 } as const;

export const DEFAULT_OPTIONS: GeneratorOptions = {
  length: 16,
  uppercase: true,
  lowercase: true,
  numbers: true,
  symbols: true,
};

/** Uniform over the passwords that have every chosen class: one that lacks a class is drawn again, not patched. */
export function generatePassword(options: GeneratorOptions = DEFAULT_OPTIONS): string {
  const { length } = options;
  const classes = (Object.keys(CHARACTER_CLASSES) as ClassName[])
    .filter((name) => options[name])
    .map((name) => CHARACTER_CLASSES[name]);
  if (classes.length === 0) throw new RangeError('Choose at least one kind of character.');
  if (!Number.isInteger(length) || length < LENGTH_RANGE.min || length > LENGTH_RANGE.max) {
    throw new RangeError(`The length must be from ${LENGTH_RANGE.min} to ${LENGTH_RANGE.max}.`);
  }
  const alphabet = classes.join('');
  for (;;) {
    const drawn = Array.from({ length }, () => alphabet.charAt(randomIndex(alphabet.length)));
    if (classes.every((members) => drawn.some((character) => members.includes(character)))) return drawn.join('');
  }
}

/** From 0 to 100, by length and variety alone. It drives the generator's bar, and never rates a stored password. */
export function varietyScore(password: string): number {
  const forLength = password.length >= 12 ? 30 : password.length >= 8 ? 20 : 10;
  const forClasses = [/[A-Z]/, /[a-z]/, /\d/].filter((pattern) => pattern.test(password)).length * 15;
  return Math.min(100, forLength + forClasses + (/[^A-Za-z\d]/.test(password) ? 25 : 0));
}
