import { SERVICE_NAMES } from '@holdfast/contracts';
import { type Command, UsageError } from '../command.ts';
import { runEverything, runOne } from '../run.ts';
import { stayRunning } from '../stay-running.ts';

const PARTS = ['gateway', ...SERVICE_NAMES] as const;

export const start: Command = {
  help: [['start', 'Run all of Holdfast in one process']],
  async run(args) {
    if (args.length > 0)
      throw new UsageError('"holdfast start" takes no arguments. Its settings are environment variables.');
    await stayRunning('Holdfast', (progress) => runEverything(process.env, progress));
  },
};

export const serve: Command = {
  help: [['serve NAME', `Run one part, on Postgres and NATS: ${PARTS.join(', ')}`]],
  async run(args) {
    const part = PARTS.find((name) => name === args[0]);
    if (!part || args.length > 1) throw new UsageError(`Name one part to serve: ${PARTS.join(', ')}.`);
    await stayRunning(`Holdfast ${part}`, (progress) => runOne(part, process.env, progress));
  },
};
