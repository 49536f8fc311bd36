import { useEffect, useState } from 'react';

async function readBundledServer(): Promise<string> {
  const { url } = (await (await fetch('/server.json')).json()) as { url?: unknown };
  return typeof url === 'string' ? url : '';
}

/** The server that this copy was downloaded from, or empty text for a copy from elsewhere. Undefined until it is known. */
export function useBundledServer(): string | undefined {
  const [server, setServer] = useState<string>();
  useEffect(() => {
    readBundledServer().then(setServer, () => {
      setServer('');
    });
  }, []);
  return server;
}
