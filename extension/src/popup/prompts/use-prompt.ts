import { useEffect } from 'react';
import { call } from '../../messaging/call.ts';
import type { PromptRef } from '../../messaging/prompts.ts';
import { useCall } from '../use-call.ts';

/** The background takes the end of this port for the user closing the popup. Returns the function that ends it. */
function holdPort(name: string): () => void {
  let port: chrome.runtime.Port;
  function connect(): void {
    port = chrome.runtime.connect({ name });
    // The service worker has ended, and this starts it again.
    port.onDisconnect.addListener(connect);
  }
  connect();
  return () => {
    port.disconnect();
  };
}

let closesWithPrompt = false;

/** Ends the prompt, and goes on to the vault. */
export function leavePrompt(ref: PromptRef): Promise<void> {
  closesWithPrompt = false;
  return call('prompt.dismiss', ref);
}

/** The tab's prompt, if it has one. The popup closes when that ends. */
export function usePrompt(tabId: number) {
  const { data: prompt, isLoading } = useCall('prompt.current', { tabId }, 'prompt');
  const id = prompt?.id;

  useEffect(() => {
    if (id === undefined) {
      if (closesWithPrompt) window.close();
      return undefined;
    }
    closesWithPrompt = true;
    return holdPort(`prompt ${tabId} ${id}`);
  }, [tabId, id]);

  return { prompt, isLoading };
}
