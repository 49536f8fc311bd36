import fs from 'node:fs';
import { expect } from '@playwright/test';

const TICK_MS = 10;

export const residentMb = (pid) =>
  Math.round(Number(/VmRSS:\s+(\d+)/.exec(fs.readFileSync(`/proc/${pid}/status`, 'utf8'))[1]) * 1.024e-3);

/** The most that the process has had since this was last called. */
export function peakMb(pid) {
  const peak = Number(/VmHWM:\s+(\d+)/.exec(fs.readFileSync(`/proc/${pid}/status`, 'utf8'))[1]);
  fs.writeFileSync(`/proc/${pid}/clear_refs`, '5');
  return Math.round(peak * 1.024e-3);
}

/** User and system time: first the process's own, then that of its children that have ended. */
const timesMs = (pid) =>
  fs
    .readFileSync(`/proc/${pid}/stat`, 'utf8')
    .split(') ')[1]
    .split(' ')
    .slice(11, 15)
    .map((ticks) => Number(ticks) * TICK_MS);

function endedChildrenMs() {
  const [, , user, system] = timesMs('self');
  return user + system;
}

/** Of a process and all its children, living or not. */
export function processorMs(pid) {
  try {
    const children = fs.readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8').split(' ').filter(Boolean);
    const own = timesMs(pid).reduce((sum, ms) => sum + ms, 0);
    return children.reduce((sum, child) => sum + processorMs(child), own);
  } catch {
    return 0;
  }
}

/** Starts counting. The function that it returns gives the processor time of each group of processes, for each of `count`. */
export function meter(groups) {
  const read = (pids) => pids.reduce((sum, pid) => sum + processorMs(pid), 0);
  const before = Object.entries(groups).map(([name, pids]) => [name, pids, read(pids)]);
  return (count) =>
    Object.fromEntries(
      before.map(([name, pids, ms]) => [`${name} ms`, Number(((read(pids) - ms) / count).toFixed(2))]),
    );
}

/** The time, processor time and peak memory of a program that has just been started, and must succeed. No other may end meanwhile. */
export async function measure(running) {
  const [start, startMs] = [performance.now(), endedChildrenMs()];
  let megabytes = 0;
  const watch = setInterval(async () => {
    const status = await fs.promises.readFile(`/proc/${running.pid}/status`, 'utf8').catch(() => '');
    megabytes = Math.max(megabytes, (/VmHWM:\s*(\d+)/.exec(status)?.[1] ?? 0) * 0.001024);
  }, 25);
  const code = await running.exited;
  clearInterval(watch);
  expect(code, running.output).toBe(0);
  return {
    seconds: (performance.now() - start) / 1000,
    processorSeconds: (endedChildrenMs() - startMs) / 1000,
    megabytes,
  };
}

export const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];
