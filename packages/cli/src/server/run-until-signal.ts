import { untilSignal } from '@holdfast/service-kit';
import { printFirstInvitation } from './first-invitation.ts';
import type { Running } from './run.ts';

function printStep(step: string): void {
  console.log(`${step}…`);
}

/** Serves until a signal, and tells the person at the terminal how to get in. */
export function runUntilSignal(title: string, start: (progress: typeof printStep) => Promise<Running>) {
  return untilSignal(
    title,
    () => start(printStep),
    ({ printSteps, operator, localUrl }, stopping) => {
      printSteps?.();
      if (operator) void printFirstInvitation(operator, stopping, localUrl);
    },
  );
}
