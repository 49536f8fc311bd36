import { useEffect } from 'react';
import { call, tryCall } from '../../messaging/call.ts';
import { CLEAR_AFTER_SECONDS } from '../../messaging/clipboard.ts';
import { nameOf } from '../item/describe.ts';
import { useToasts } from './toasts.tsx';

async function copy(text: string | Promise<string>): Promise<void> {
  const ready = await text;
  // First, since the popup can close at any moment, and nothing may be left that will not be cleared.
  await call('clipboard.clearLater');
  await navigator.clipboard.writeText(ready).catch(() => {
    throw new Error('The browser would not copy. Please try again.');
  });
}

async function describeItem(id: string): Promise<string> {
  const { summary } = await call('items.details', id);
  return summary.username ? `${nameOf(summary)} (${summary.username})` : nameOf(summary);
}

/** Copies, and says how it went. `label` is what is copied, such as `Password`, and `itemId` whose it is. */
export function useCopy() {
  const { confirm, fail } = useToasts();
  return (label: string, text: string | Promise<string>, itemId?: string): void => {
    copy(text).then(async () => {
      const item = itemId && (await describeItem(itemId).catch(() => undefined));
      confirm(`${item ? `${item}: ` : ''}${label} copied. It clears in ${CLEAR_AFTER_SECONDS} seconds.`);
    }, fail);
  };
}

/** A secret that the user selects and copies is cleared too. */
export function useClearingOfSelections(): void {
  useEffect(() => {
    const listening = new AbortController();
    const onCopy = () => {
      const isInField = document.activeElement?.matches('[data-masked]');
      const isShown = [...document.querySelectorAll('.hf-secret')].some((each) =>
        getSelection()?.containsNode(each, true),
      );
      if (isShown || isInField) void tryCall('clipboard.clearLater');
    };
    for (const type of ['copy', 'cut']) addEventListener(type, onCopy, { signal: listening.signal });
    return () => {
      listening.abort();
    };
  }, []);
}
