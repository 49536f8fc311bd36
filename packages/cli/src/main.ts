import { SERVICE_NAMES } from '@holdfast/contracts';
import { StartupError } from '@holdfast/service-kit';
import product from '../../../package.json' with { type: 'json' };
import { runEverything, runOne } from './run.ts';
import { stayRunning } from './stay-running.ts';

const PARTS = ['gateway', ...SERVICE_NAMES] as const;

const HELP = `Usage: holdfast COMMAND

  start        Run all of Holdfast in one process
  serve NAME   Run one part, on Postgres and NATS: ${PARTS.join(', ')}
  --version    Print the version
  --help       Print this text

Settings are environment variables, such as PORT and HOLDFAST_DATA_DIR. See docs/settings.md.`;

class UsageError extends Error {}

async function main([command = '--help', ...rest]: string[]): Promise<void> {
  if ([command, ...rest].some((word) => ['--help', '-h', 'help'].includes(word))) {
    console.log(HELP);
  } else if (command === '--version') {
    console.log(product.version);
  } else if (command === 'start') {
    if (rest.length > 0)
      throw new UsageError('"holdfast start" takes no arguments. Its settings are environment variables.');
    await stayRunning('Holdfast', (progress) => runEverything(process.env, progress));
  } else if (command === 'serve') {
    const part = PARTS.find((name) => name === rest[0]);
    if (!part || rest.length > 1) throw new UsageError(`Name one part to serve: ${PARTS.join(', ')}.`);
    await stayRunning(`Holdfast ${part}`, (progress) => runOne(part, process.env, progress));
  } else {
    throw new UsageError(`"${command}" is not a command. Run "holdfast --help" to list them.`);
  }
}

try {
  await main(process.argv.slice(2));
  // PGlite sets an exit code of its own when it shuts down.
  process.exitCode = 0;
} catch (error) {
  if (!(error instanceof StartupError || error instanceof UsageError)) throw error;
  console.error(error.message);
  process.exitCode = error instanceof UsageError ? 2 : 1;
}
