import { Command, type CommandUnknownOpts, type ErrorOptions } from '@commander-js/extra-typings';
import { UsageError } from './usage-error.ts';

/** The command line is right so far, but lacks an argument or an option. */
export class IncompleteUsageError extends UsageError {}

/** Such as "holdfast users delete". */
export const fullName = (command: CommandUnknownOpts): string =>
  command.parent ? `${fullName(command.parent)} ${command.name()}` : command.name();

const seeHelp = (command: CommandUnknownOpts) => `See "${fullName(command)} --help".`;

/** A word is repeated only if it looks like a name. Anything else may be a password or a token in the wrong place. */
const quoteName = (word: string) => (/^(-[a-zA-Z]|(--)?[a-z][a-z-]{0,23})$/.test(word) ? `"${word}"` : 'That');

/** Commander puts its suggestion, which is one of our own names, on the last line. */
const suggestionIn = (message: string) => /\n\((Did you mean [a-z, -]+\?)\)$/.exec(message)?.[1];

function unknownCommand(group: CommandUnknownOpts, word: string, message = ''): UsageError {
  const names = group.commands.map((each) => each.name());
  if (names.includes(word)) return new UsageError(`Put the options after "${fullName(group)} ${word}".`);
  const hint = group.parent ? `Use one of: ${names.join(', ')}.` : (suggestionIn(message) ?? seeHelp(group));
  return new UsageError(`${quoteName(word)} is not a command of "${fullName(group)}". ${hint}`);
}

function unknownOption(command: CommandUnknownOpts, message: string): UsageError {
  // Without the value of `--password=secret` or `-psecret`.
  const flag = /^error: unknown option '(--[^=]*(?==|'$|'\n)|-.)/.exec(message)?.[1] ?? '';
  const known = command.options.some(({ long }) => long === flag);
  if (known) return new UsageError(`${flag} takes no value.`);
  const hint = suggestionIn(message) ?? seeHelp(command);
  return new UsageError(`${quoteName(flag)} is not an option of "${fullName(command)}". ${hint}`);
}

function excessArguments(command: CommandUnknownOpts): UsageError {
  const names = command.registeredArguments.map((each) => `<${each.name()}>`).join(' ');
  const takes = names ? `only ${names}. Put quotes around a value that has spaces` : 'no arguments';
  return new UsageError(`"${fullName(command)}" takes ${takes}. ${seeHelp(command)}`);
}

function missingArgument(command: CommandUnknownOpts): UsageError {
  const missing = command.registeredArguments[command.args.length];
  return new IncompleteUsageError(`"${fullName(command)}" needs <${missing?.name()}>. ${missing?.description}.`);
}

function missingOptions(command: CommandUnknownOpts): UsageError {
  const missing = command.options.filter(
    (option) => option.mandatory && command.getOptionValue(option.attributeName()) === undefined,
  );
  const flags = missing.map((option) => option.flags).join(', ');
  return new IncompleteUsageError(`"${fullName(command)}" needs ${flags}. ${seeHelp(command)}`);
}

const ERRORS: Record<string, ((command: CommandUnknownOpts, message: string) => UsageError) | undefined> = {
  'commander.unknownCommand': (group, message) => unknownCommand(group, group.args[0] ?? '', message),
  'commander.unknownOption': unknownOption,
  'commander.excessArguments': excessArguments,
  'commander.missingArgument': missingArgument,
  'commander.missingMandatoryOptionValue': missingOptions,
  'commander.conflictingOption': (_, message) => new UsageError(`${message.replace('error: option', 'The option')}.`),
};

/** Commander would read `--to --check`, as an unset variable in a script leaves it, as a folder named "--check". */
function requireValues({ options }: CommandUnknownOpts, args: string[]): void {
  const words = args.includes('--') ? args.slice(0, args.indexOf('--')) : args;
  for (const [index, word] of words.entries()) {
    const option = options.find(({ long, short }) => word === long || word === short);
    const next = words[index + 1];
    if (option?.required && (next === undefined || /^-./.test(next)))
      throw new UsageError(`${word} needs a value. Write one that starts with a dash as ${option.long}=VALUE.`);
  }
}

/** Commander's own errors repeat what was typed, which may be a secret. This throws one-line `UsageError`s instead. */
export class HoldfastCommand extends Command {
  override createCommand(name?: string): Command {
    return new HoldfastCommand(name);
  }

  override error(message: string, { code = '' }: ErrorOptions = {}): never {
    throw ERRORS[code]?.(this, message) ?? new UsageError(`The command line is not valid. ${seeHelp(this)}`);
  }

  override parseOptions(args: string[]) {
    requireValues(this, args);
    const parsed = super.parseOptions(args);
    // Commander gives a group's default command any word that names none of the others, such as a mistyped one.
    const [word] = parsed.operands;
    if (word !== undefined && this.parent && this.parent.args[0] !== this.name())
      throw unknownCommand(this.parent, word);
    return parsed;
  }
}
