import { DEFAULT_OPTIONS, generatePassword, type GeneratorOptions } from '@holdfast/passwords/generate';
import type { PassphraseOptions } from '@holdfast/passwords/passphrase';
import { usePlatform } from '@holdfast/platform';
import { useRef } from 'react';

/** The options of both kinds, so that switching kinds forgets neither. */
export interface Recipe {
  kind: 'Password' | 'Passphrase';
  characters: GeneratorOptions;
  words: PassphraseOptions;
}

export const DEFAULT_RECIPE: Recipe = {
  kind: 'Password',
  characters: DEFAULT_OPTIONS,
  words: { words: 6, separator: '-', capitalize: true, number: false },
};

/** A passphrase comes from the worker. One that arrives after a later request is dropped. */
export function useGenerate(onMade: (password: string) => void): (recipe: Recipe) => void {
  const { generatePassphrase, toast } = usePlatform();
  const requests = useRef(0);

  return ({ kind, characters, words }) => {
    const request = ++requests.current;
    if (kind === 'Password') {
      onMade(generatePassword(characters));
      return;
    }
    generatePassphrase(words).then(
      (made) => {
        if (request === requests.current) onMade(made);
      },
      () => {
        toast({ title: 'Error', description: 'Failed to generate password. Please try again.', destructive: true });
      },
    );
  };
}
