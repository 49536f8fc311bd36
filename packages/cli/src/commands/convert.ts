import { type Command, readArguments, UsageError } from '../command.ts';
import { outputFor, READ_OPTIONS, readFile, remarksOn, WRITE_OPTIONS } from '../vault/files.ts';

export const convert: Command = {
  help: [['convert FILE --to FORMAT [--output FILE]', 'Convert any export, with no server or account']],
  takesPaths: true,
  async run(args) {
    const { values, positionals } = readArguments(args, { ...READ_OPTIONS, ...WRITE_OPTIONS });
    const [file, ...more] = positionals;
    if (file === undefined || more.length > 0) throw new UsageError('Name one file to convert.');
    const write = outputFor(values);
    const reading = await readFile(file, values);
    await write(reading.entries, remarksOn(reading));
  },
};
