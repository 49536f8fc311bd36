import { hasCode } from '@holdfast/contracts';
import { isEncoding } from '@holdfast/text';
import { UsageError } from './usage-error.ts';

const EXAMPLES = 'such as windows-1252, windows-1251, shift_jis, gbk or utf-16le';

/** Checks the name before `read` starts, and points to the option if the file does not decode. */
export async function withEncoding<Result>(name: string | undefined, read: () => Promise<Result>): Promise<Result> {
  if (name !== undefined && !isEncoding(name))
    throw new UsageError(`"${name}" is not an encoding that Holdfast knows. Give --encoding a name ${EXAMPLES}.`);
  try {
    return await read();
  } catch (error) {
    if (!hasCode(error, 'needs-encoding')) throw error;
    throw new UsageError(`${error.message} If it is text, name its encoding with --encoding, ${EXAMPLES}.`);
  }
}
