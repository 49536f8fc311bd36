import { accountRoutes, type Api, hasCode, HoldfastError } from '@holdfast/contracts';

const WAIT_MS = 5000;

/** Adds to a plan's refusal where to upgrade, and that it is free if it is. Any other error is returned as it is. */
export async function withPlanAdvice(error: unknown, api: Api, server: string): Promise<unknown> {
  if (!hasCode(error, 'plan-required')) return error;
  const terms = await api(accountRoutes.getServer, { signal: AbortSignal.timeout(WAIT_MS) }).catch(() => undefined);
  const advice = terms?.payments === null ? 'Plans are free on this server: upgrade at' : 'See the plans at';
  return new HoldfastError(error.code, `${error.message} ${advice} ${server}/payment`, error.details);
}
