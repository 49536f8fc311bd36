import { DEFAULT_OPTIONS, generatePassword } from '@holdfast/passwords/generate';
import { generatePassphrase } from '@holdfast/passwords/passphrase';
import { type Command, readArguments, UsageError } from '../../shared/command.ts';

const [text, flag] = [{ type: 'string' }, { type: 'boolean' }] as const;
const CLASSES = { 'no-uppercase': flag, 'no-lowercase': flag, 'no-numbers': flag, 'no-symbols': flag };

export const generate: Command = {
  help: [
    [
      'generate [--length N] [--no-symbols]',
      'Print a new password. Also --no-numbers, --no-uppercase and --no-lowercase',
    ],
    ['generate --words N [--separator TEXT]', 'Print a new passphrase'],
  ],
  async run(args) {
    const { values, positionals } = readArguments(args, { length: text, words: text, separator: text, ...CLASSES });
    const { words, separator, ...rest } = values;
    if (positionals.length > 0 || (words === undefined ? separator !== undefined : Object.keys(rest).length > 0))
      throw new UsageError('Use --words and --separator for a passphrase, or the other options for a password.');
    try {
      console.log(
        words === undefined
          ? generatePassword({
              length: Number(values.length ?? DEFAULT_OPTIONS.length),
              uppercase: !values['no-uppercase'],
              lowercase: !values['no-lowercase'],
              numbers: !values['no-numbers'],
              symbols: !values['no-symbols'],
            })
          : await generatePassphrase({
              words: Number(words),
              separator: separator ?? '-',
              capitalize: false,
              number: false,
            }),
      );
    } catch (error) {
      throw error instanceof RangeError ? new UsageError(error.message) : error;
    }
  },
};
