import { createTokenSession } from '@holdfast/client';
import { accountRoutes } from '@holdfast/contracts';
import { fromPopup } from './router.ts';
import { sessionState } from './session/state.ts';

const TIMEOUT_MS = 10_000;

async function arePlansFree(): Promise<boolean> {
  const { server } = await sessionState();
  if (!server) return false;
  const { api } = createTokenSession(server, undefined);
  return (await api({ timeoutMs: TIMEOUT_MS })(accountRoutes.getServer, {})).payments === null;
}

export const planCalls = { 'plans.areFree': fromPopup(arePlansFree) };
