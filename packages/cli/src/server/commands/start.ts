import { SERVICE_NAMES } from '@holdfast/contracts';
import { type Command, UsageError } from '../../shared/command.ts';
import { runEverything, runOne } from '../run.ts';
import { stayRunning } from '../stay-running.ts';

const PARTS = ['gateway', ...SERVICE_NAMES, 'dumps'] as const;

export function readPart(args: string[]) {
  const part = PARTS.find((name) => name === args[0]);
  if (!part || args.length > 1) throw new UsageError(`Name one part to serve: ${PARTS.join(', ')}.`);
  return part;
}

export const start: Command = {
  help: [
    ['start', 'Run all of Holdfast in one process'],
    ['start --lan', 'Also serve phones on this network, by HTTPS and with no domain'],
  ],
  async run(args) {
    if (args.some((word) => word !== '--lan'))
      throw new UsageError('"holdfast start" takes no arguments but --lan. Its settings are environment variables.');
    await stayRunning('Holdfast', async (progress) => {
      if (args.length === 0) return runEverything(process.env, progress);
      const { env, https, printSteps, localUrl } = await (await import('../lan/index.ts')).openLan(process.env);
      return { ...(await runEverything(env, progress, https)), printSteps, localUrl };
    });
  },
};

export const serve: Command = {
  help: [['serve NAME', `Run one part, on Postgres and NATS: ${PARTS.join(', ')}`]],
  async run(args) {
    const part = readPart(args);
    await stayRunning(`Holdfast ${part}`, (progress) => runOne(part, process.env, progress));
  },
};
