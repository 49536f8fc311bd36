import { useEffect, useRef } from 'react';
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

/** The tab's prompt, if it has one. The popup closes when that ends. */
export function usePrompt(tabId: number) {
  const { data: prompt, isLoading } = useCall('prompt.current', { tabId }, 'prompt');
  const id = prompt?.id;
  const hadPrompt = useRef(false);

  useEffect(() => {
    if (id === undefined) {
      if (hadPrompt.current) window.close();
      return undefined;
    }
    hadPrompt.current = true;
    return holdPort(`prompt ${tabId} ${id}`);
  }, [tabId, id]);

  return { prompt, isLoading };
}
