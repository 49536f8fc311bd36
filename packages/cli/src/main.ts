// The certificate library needs this first. In the bundle it is a shared chunk, which runs before its importers' imports.
import 'reflect-metadata';
import { HoldfastError } from '@holdfast/contracts';
import { StartupError } from '@holdfast/service-kit/startup-error';
import product from '../../../package.json' with { type: 'json' };
import { UsageError } from './shared/command.ts';
import { COMMANDS } from './commands.ts';
import { printable } from './shared/terminal.ts';

const WIDTH = 36;

async function help(): Promise<string> {
  const commands = await Promise.all([...COMMANDS.values()].map((load) => load()));
  const forms = [
    ...commands.flatMap((command) => command.help),
    ['--version', 'Print the version'],
    ['--help', 'Print this text'],
  ];
  return [
    'Usage: holdfast COMMAND',
    forms
      .map(
        ([usage = '', meaning]) =>
          `  ${usage.length > WIDTH ? `${usage}\n  ${' '.repeat(WIDTH)}` : usage.padEnd(WIDTH)}   ${meaning}`,
      )
      .join('\n'),
    'Settings are environment variables, such as PORT and HOLDFAST_DATA_DIR. See docs/operator/settings.md.',
  ].join('\n\n');
}

async function main([name = '--help', ...args]: string[]): Promise<number> {
  const command = await COMMANDS.get(name)?.();
  const askForHelp = ['--help', '-h', ...(command?.takesPaths ? [] : ['help'])];
  const words = args.includes('--') ? args.slice(0, args.indexOf('--')) : args;
  if ([name, ...words].some((word) => askForHelp.includes(word))) console.log(await help());
  else if (name === '--version') console.log(product.version);
  else if (command) return (await command.run(args)) ?? 0;
  else throw new UsageError(`"${name}" is not a command. Run "holdfast --help" to list them.`);
  return 0;
}

// As when the output goes to `head`.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

try {
  // Always set, because PGlite sets an exit code of its own when it shuts down.
  process.exitCode = await main(process.argv.slice(2));
} catch (error) {
  if (!(error instanceof StartupError || error instanceof UsageError || error instanceof HoldfastError)) throw error;
  console.error(printable(error.message));
  process.exitCode = error instanceof UsageError ? 2 : 1;
}
