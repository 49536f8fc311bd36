import { generatePassword, type GeneratorOptions } from '@holdfast/passwords/generate';
import { generatePassphrase } from '@holdfast/passwords/passphrase';
import { UsageError } from '../../shared/usage-error.ts';

type GenerateFlags = GeneratorOptions & { words?: number; separator?: string };

export async function generate({ words, separator, ...password }: GenerateFlags): Promise<void> {
  if (words === undefined && separator !== undefined) throw new UsageError('--separator goes only with --words.');
  try {
    console.log(
      words === undefined
        ? generatePassword(password)
        : await generatePassphrase({ words, separator: separator ?? '-', capitalize: false, number: false }),
    );
  } catch (error) {
    throw error instanceof RangeError ? new UsageError(error.message) : error;
  }
}
