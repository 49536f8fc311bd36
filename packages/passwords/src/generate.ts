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

/** Draws again when a number falls in the uneven remainder, so that every index is equally likely. */
function randomIndex(count: number): number {
  const limit = 2 ** 32 - (2 ** 32 % count);
  for (;;) {
    const [drawn = limit] = crypto.getRandomValues(new Uint32Array(1));
    if (drawn < limit) return drawn % count;
  }
}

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
