import { CommanderError } from '@commander-js/extra-typings';
import { HoldfastError } from '@holdfast/contracts';
import { StartupError } from '@holdfast/service-kit/startup-error';
import { createProgram } from './program.ts';
import { UsageError } from './shared/usage-error.ts';
import { printable } from './shared/terminal.ts';

const EXIT = { success: 0, failure: 1, usage: 2 };

function report(error: unknown): number {
  // Commander has printed the version or the help: on request, or because a subcommand is missing.
  if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.success : EXIT.usage;
  if (!(error instanceof StartupError || error instanceof UsageError || error instanceof HoldfastError)) throw error;
  console.error(printable(error.message));
  return error instanceof UsageError ? EXIT.usage : EXIT.failure;
}

// As when the output goes to `head`.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

const args = process.argv.slice(2);
try {
  await createProgram().parseAsync(args.length > 0 ? args : ['--help'], { from: 'user' });
} catch (error) {
  process.exitCode = report(error);
}
