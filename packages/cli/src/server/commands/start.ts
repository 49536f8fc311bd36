import { type ProcessName, runEverything, runOne } from '../run.ts';
import { runUntilSignal } from '../run-until-signal.ts';

export async function start({ lan }: { lan?: boolean }): Promise<void> {
  await runUntilSignal('Holdfast', async (progress) => {
    if (!lan) return runEverything(process.env, progress);
    const { env, https, printSteps, localUrl } = await (await import('../lan/index.ts')).openLan(process.env);
    return { ...(await runEverything(env, progress, https)), printSteps, localUrl };
  });
}

export async function serve(part: ProcessName): Promise<void> {
  await runUntilSignal(`Holdfast ${part}`, (progress) => runOne(part, process.env, progress));
}
