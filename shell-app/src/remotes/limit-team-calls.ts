import { type Api, isOwnService } from '@holdfast/contracts';
import pLimit, { type LimitFunction } from 'p-limit';

const CALLS_AT_ONCE = 2;
const limits = new Map<string, LimitFunction>();

/** Over HTTP/1.1 a browser opens six connections to a server. A team's service that hangs must leave some for the vault. */
export function limitTeamCalls(api: Api): Api {
  return (route, input) => {
    const { owner } = route;
    if (owner === 'gateway' || isOwnService(owner)) return api(route, input);
    const limit = limits.get(owner) ?? pLimit(CALLS_AT_ONCE);
    limits.set(owner, limit);
    return limit(() => api(route, input));
  };
}
