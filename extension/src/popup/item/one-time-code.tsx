import type { OneTimeCode } from '@holdfast/vault-core/items';
import { useEffect, useState } from 'react';
import { call, tryCall } from '../../messaging/call.ts';
import { onNews } from '../../messaging/news.ts';

/** Asks afresh, since a code on screen may be about to change. */
export async function readCode(id: string): Promise<string> {
  const result = await call('items.code', id);
  if ('problem' in result) throw new Error(`This key gives no codes. ${result.problem}`);
  return result.code;
}

/** The item's code, kept current. */
export function useOneTimeCode(id: string): OneTimeCode | undefined {
  const [code, setCode] = useState<OneTimeCode>();
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    let isShown = true;
    async function load() {
      const next = await tryCall('items.code', id);
      if (!isShown) return;
      setCode(next);
      clearTimeout(timer);
      if (next && 'code' in next) timer = setTimeout(() => void load(), next.expiresAt - Date.now());
    }
    void load();
    const stop = onNews('vault', () => void load());
    return () => {
      isShown = false;
      clearTimeout(timer);
      stop();
    };
  }, [id]);
  return code;
}

/** A ring that runs down, around the seconds that are left. */
export function Countdown({ period, expiresAt }: { period: number; expiresAt: number }) {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => {
      setNow(Date.now());
    }, 250);
    return () => {
      clearInterval(timer);
    };
  }, []);

  const seconds = Math.max(0, Math.min(period, Math.ceil((expiresAt - now) / 1000)));
  return (
    <span className="countdown" role="img" aria-label={`${seconds} seconds left`} data-seconds={seconds}>
      <svg viewBox="0 0 24 24">
        <circle cx={12} cy={12} r={10.5} />
        <circle cx={12} cy={12} r={10.5} pathLength={period} strokeDasharray={`${seconds} ${period}`} />
      </svg>
    </span>
  );
}
