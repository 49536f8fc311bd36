import { printFirstInvitation } from './first-invitation.ts';
import type { Running } from './run.ts';

/** Starts, says where, and stops cleanly on a signal. One that comes during start-up takes effect after it. */
export async function runUntilSignal(title: string, start: (progress: (step: string) => void) => Promise<Running>) {
  // The listeners stay: under npm, one Ctrl-C arrives twice.
  const signalled = new Promise((resolve) => {
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, resolve);
  });
  const running = await start((step) => {
    console.log(`${step}…`);
  });
  console.log(`${title} is running at ${running.url}`);
  running.printSteps?.();
  const stopping = new AbortController();
  if (running.operator) void printFirstInvitation(running.operator, stopping.signal, running.localUrl);
  await signalled;
  stopping.abort();
  await running.stop();
  console.log(`${title} has stopped.`);
}
