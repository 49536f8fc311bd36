import { parseArgs, type ParseArgsConfig } from 'node:util';

export interface Command {
  /** Each form of the command, and what it does. */
  help: readonly (readonly [usage: string, meaning: string])[];
  /** `help` is then a file's name like any other. */
  takesPaths?: true;
  /** May resolve to an exit code. */
  run(args: string[]): Promise<number | undefined> | Promise<void>;
}

/** The command line is wrong. The exit code is 2. */
export class UsageError extends Error {}

export function readArguments<Options extends NonNullable<ParseArgsConfig['options']>>(
  args: string[],
  options: Options,
) {
  try {
    return parseArgs({ args, options, allowPositionals: true });
  } catch (error) {
    const [cause] = (error as Error).message.split(/\.\s|\n/);
    throw new UsageError(`${cause}. Run "holdfast --help" to see the options.`);
  }
}
