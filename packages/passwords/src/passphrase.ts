import { randomIndex } from './random.ts';

export interface PassphraseOptions {
  words: number;
  separator: string;
  capitalize: boolean;
  /** Adds a digit to one word, for sites that demand one. */
  number: boolean;
}

export const WORD_RANGE = { min: 3, max: 12 } as const;

/** Each word is drawn evenly from the 7,776 of the EFF's long list, and so adds 12.9 bits. */
export async function generatePassphrase({ words, separator, capitalize, number }: PassphraseOptions): Promise<string> {
  if (!Number.isInteger(words) || words < WORD_RANGE.min || words > WORD_RANGE.max) {
    throw new RangeError(`A passphrase has from ${WORD_RANGE.min} to ${WORD_RANGE.max} words.`);
  }
  const list = (await import('@zxcvbn-ts/language-common')).dictionary['diceware-common'];
  const numbered = number ? randomIndex(words) : -1;
  return Array.from({ length: words }, (_, index) => {
    const word = list[randomIndex(list.length)] ?? '';
    const cased = capitalize ? word.charAt(0).toUpperCase() + word.slice(1) : word;
    return index === numbered ? `${cased}${randomIndex(10)}` : cased;
  }).join(separator);
}
