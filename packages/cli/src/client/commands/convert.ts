import { type Command, readArguments, UsageError } from '../../shared/command.ts';
import { outputFor, remarksOn, WRITE_OPTIONS } from '../vault/files.ts';
import { READ_HELP, READ_OPTIONS, readFiles } from '../vault/read-files.ts';

export const convert: Command = {
  help: [
    ['convert FILE --to FORMAT [--output FILE]', 'Convert any export, with no server or account. It also takes:'],
    ...READ_HELP,
  ],
  takesPaths: true,
  async run(args) {
    const { values, positionals } = readArguments(args, { ...READ_OPTIONS, ...WRITE_OPTIONS });
    if (positionals.length === 0) throw new UsageError('Name one file to convert.');
    const write = outputFor(values);
    const reading = await readFiles(positionals, values);
    await write(reading.entries, remarksOn(reading));
  },
};
