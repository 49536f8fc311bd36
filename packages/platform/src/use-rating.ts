import type { Rating } from '@holdfast/passwords/strength';
import { useEffect, useState } from 'react';
import type { Platform } from './platform.ts';

const PAUSE_MS = 120;

/**
 * The rating of a password that is being typed. Undefined for an empty one, until the first answer, and on failure.
 * It is not a query, because a query's key would keep the password in the cache.
 */
export function useRating(rate: Platform['ratePassword'], password: string, context: string[]): Rating | undefined {
  const [rating, setRating] = useState<Rating>();
  const hints = context.join('\n');

  useEffect(() => {
    let isCurrent = true;
    const timer = setTimeout(() => {
      const rated = password ? rate(password, hints.split('\n')).catch(() => undefined) : Promise.resolve(undefined);
      void rated.then((next) => {
        if (isCurrent) setRating(next);
      });
    }, PAUSE_MS);
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [rate, password, hints]);

  return password ? rating : undefined;
}
