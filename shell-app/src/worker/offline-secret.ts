/** Runs the offline key's Argon2id in a thread of its own: beside that of the sign-in, and while the vault answers. */
import { HoldfastError } from '@holdfast/contracts';
import type { OfflineSecret, stretchPassword } from '@holdfast/vault-core';
import { deriveOfflineSecret } from '@holdfast/vault-core/app';
import { wrap } from 'comlink';

/** A sign-in waits for the offline key, so a script that never arrives must not hold it up for ever. */
const STRETCH_WAIT_MS = 20_000;

const notLoaded = () =>
  new HoldfastError('worker-failed', 'Part of Holdfast could not load. Reload the page to try again.');

function startThread() {
  const thread = new Worker(new URL('./stretch.worker.ts', import.meta.url));
  const failure = new Promise<never>((_, reject) => {
    thread.onerror = (event) => {
      event.preventDefault();
      if (spare?.thread === thread) spare = undefined;
      reject(notLoaded());
    };
  });
  failure.catch(() => undefined);
  return { thread, failure };
}

let spare: { thread: Worker; failure: Promise<never> } | undefined;

/** A thread cannot start while this one is busy with the sign-in's Argon2id, so it is started as the user types. */
export function warmUpOfflineSecret(): void {
  spare ??= startThread();
}

/** The thread is ended afterwards, and its 64 MiB go with it. */
const stretchInThread: typeof stretchPassword = async (password, salt) => {
  const { thread, failure } = spare ?? startThread();
  spare = undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const timeout = new Promise<never>((_, reject) => (timer = setTimeout(reject, STRETCH_WAIT_MS, notLoaded())));
  try {
    return await Promise.race([wrap<typeof stretchPassword>(thread)(password, salt), failure, timeout]);
  } finally {
    clearTimeout(timer);
    thread.terminate();
  }
};

let early: { password: string; secret: Promise<OfflineSecret | undefined> } | undefined;

/** For a password that is about to be tried, on a device that will then need an offline key. */
export function startOfflineSecret(password: string): void {
  early = { password, secret: deriveOfflineSecret(password, stretchInThread).catch(() => undefined) };
}

export async function offlineSecretOf(password: string): Promise<OfflineSecret> {
  const started = early?.password === password ? await early.secret : undefined;
  return started ?? deriveOfflineSecret(password, stretchInThread);
}

export function forgetOfflineSecret(): void {
  early = undefined;
  spare?.thread.terminate();
  spare = undefined;
}
