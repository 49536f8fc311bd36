import { createApi, type VpnPeerStats, vpnRoutes } from '@holdfast/contracts';

const TIMEOUT_MS = 10_000;
const LATENCY_SAMPLES = 5;

export function createReporter(serverUrl: string, token: string, publicKey: string) {
  // A redirect would carry the token elsewhere.
  const api = createApi({ baseUrl: serverUrl, fetch: (url, init) => fetch(url, { ...init, redirect: 'error' }) });
  let samples: number[] = [];

  /** The least of the last few, since the others include setting up a connection or waiting for a busy server. */
  async function measureLatency(signal: AbortSignal): Promise<number | null> {
    const start = performance.now();
    try {
      const response = await fetch(`${serverUrl}/healthz`, { signal, redirect: 'error' });
      const elapsed = performance.now() - start;
      await response.arrayBuffer();
      samples = response.ok ? [elapsed, ...samples].slice(0, LATENCY_SAMPLES) : [];
    } catch {
      samples = [];
    }
    return samples.length > 0 ? Math.round(10 * Math.min(...samples)) / 10 : null;
  }

  return async (isServing: boolean, readings: VpnPeerStats[], stopping?: AbortSignal) => {
    const within = (ms: number) => AbortSignal.any([AbortSignal.timeout(ms), ...(stopping ? [stopping] : [])]);
    const latency = isServing ? await measureLatency(within(TIMEOUT_MS / 5)) : null;
    const body = { token, publicKey, isServing, latency, readings };
    return api(vpnRoutes.reportVpnNode, { body, signal: within(TIMEOUT_MS) });
  };
}
