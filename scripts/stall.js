// Runs a command, and pauses its processes at random. A test that counts on one process being faster than another then fails.
// It reads /proc, so it needs Linux.
import { spawn } from 'node:child_process';
import { randomInt } from 'node:crypto';
import fs from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { stop, toolEnv } from './lib/run.js';

const LONGEST_PAUSE_MS = 400;
/** A process is thus paused for about a quarter of the time. */
const LONGEST_RUN_MS = 3 * LONGEST_PAUSE_MS;

/**
 * @param {number} pid
 * @returns {number[]}
 */
function descendantsOf(pid) {
  try {
    return fs
      .readdirSync(`/proc/${pid}/task`)
      .flatMap((thread) => fs.readFileSync(`/proc/${pid}/task/${thread}/children`, 'utf8').match(/\d+/g) ?? [])
      .flatMap((child) => [Number(child), ...descendantsOf(Number(child))]);
  } catch {
    // It, or a thread of it, has just ended.
    return [];
  }
}

/**
 * @param {number} pid
 * @param {NodeJS.Signals} name
 */
function signal(pid, name) {
  try {
    process.kill(pid, name);
  } catch {
    // It has ended.
  }
}

const [program, ...args] = process.argv.slice(2);
if (!program) stop('Name a command: node scripts/stall.js COMMAND…');

const command = spawn(program, args, { stdio: 'inherit', env: toolEnv });
const pid = command.pid ?? stop(`Cannot run ${program}.`);
/** @type {Set<number>} */
const waiting = new Set();

/** @param {number} target */
async function pauseOnce(target) {
  waiting.add(target);
  await sleep(randomInt(LONGEST_RUN_MS));
  // By now its id could be another program's.
  if (descendantsOf(pid).includes(target)) {
    signal(target, 'SIGSTOP');
    await sleep(randomInt(LONGEST_PAUSE_MS));
    signal(target, 'SIGCONT');
  }
  waiting.delete(target);
}

const timer = setInterval(() => {
  for (const target of descendantsOf(pid)) if (!waiting.has(target)) void pauseOnce(target);
}, 250);

// The command gets the signal too. This process outlives it, so that nothing stays paused.
process.on('SIGINT', () => undefined);
command.on('exit', (code) => {
  clearInterval(timer);
  process.exitCode = code ?? 1;
});
