/** Calls about the session, which also show whether the server is there. */
import { type Api, createApi, isOutage } from '@holdfast/contracts';
import { atom } from 'jotai';
import { store } from './state.ts';

const SLOW_MS = 3000;
const api = createApi({ timeoutMs: 15_000 });

/** True when the last such call failed, or is slow. */
export const isServerAwayAtom = atom(false);

let waiting = new AbortController();

export const askServer: Api = async (route, input) => {
  const slow = setTimeout(() => {
    store.set(isServerAwayAtom, true);
  }, SLOW_MS);
  try {
    const answer = await api(route, { ...input, signal: waiting.signal });
    store.set(isServerAwayAtom, false);
    return answer;
  } catch (error) {
    if (isOutage(error)) store.set(isServerAwayAtom, true);
    throw error;
  } finally {
    clearTimeout(slow);
  }
};

/** For a user who has chosen to go on without it. */
export function stopWaitingForServer(): void {
  waiting.abort();
  waiting = new AbortController();
}
