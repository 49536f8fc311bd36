import { type Api, ApiError, type Route, vaultRoutes } from '@holdfast/contracts';

const VAULT_ROUTES = new Set<Route>(Object.values(vaultRoutes));

interface Scope {
  /** Undefined for the user's own vault. */
  vaultId: string | undefined;
  signal: AbortSignal;
  beforeWrite: () => void;
}

/** The API as one vault's engine sees it. Once `signal` is aborted it rejects with `locked`, which is never retried. */
export function vaultApi(api: Api, { vaultId, signal, beforeWrite }: Scope): Api {
  function requireOpen(): void {
    if (signal.aborted) throw new ApiError('locked');
  }

  return async (route, input) => {
    requireOpen();
    const isVaultRoute = VAULT_ROUTES.has(route);
    if (isVaultRoute && route.method !== 'GET') beforeWrite();
    const { query } = input as { query?: object };
    const addressed = isVaultRoute && vaultId !== undefined ? { ...input, query: { ...query, vaultId } } : input;
    return api(route, addressed).catch((error: unknown) => {
      requireOpen();
      throw error;
    });
  };
}
