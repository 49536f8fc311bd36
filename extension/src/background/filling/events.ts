import type { Frame } from '../../messaging/messages.ts';

export interface FilledLogin {
  frame: Frame;
  itemId: string;
  /** Of the form, such as `sign-in` or `change-password`. */
  formKind: string;
}

const listeners: ((filled: FilledLogin) => Promise<unknown>)[] = [];

/** A login's password has gone into a page, which may already be navigating. */
export function onLoginFilled(listener: (filled: FilledLogin) => Promise<unknown>): void {
  listeners.push(listener);
}

export async function reportLoginFilled(filled: FilledLogin): Promise<void> {
  await Promise.allSettled(listeners.map((listener) => listener(filled)));
}
