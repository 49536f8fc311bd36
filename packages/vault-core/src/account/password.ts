import { type Api, ApiError, HoldfastError, isOutage, safetyRoutes } from '@holdfast/contracts';
import { type Bytes, startLogin, startRegistration, SUITE, toBase64, wrapAccountKey } from '@holdfast/crypto';
import { mapCryptoErrors } from './unlocked.ts';

/** Lets this session call the routes that need a fresh proof, for a few minutes. */
export async function provePassword(api: Api, password: string): Promise<void> {
  await proveForExportKey(api, password);
}

/** The same, for code that goes on to seal something under the password. */
export function proveForExportKey(api: Api, password: string): Promise<Bytes> {
  return mapCryptoErrors(async () => {
    const exchange = await startLogin(password);
    const started = await api(safetyRoutes.startProof, { body: { request: exchange.request } });
    const proved = exchange.finish(started);
    if (!proved) throw new ApiError('wrong-credentials', 'That is not your master password.');
    await api(safetyRoutes.prove, { body: { loginId: started.loginId, proof: proved.proof } });
    return proved.exportKey;
  });
}

/** Needs a fresh proof. Nothing changes until the record is sent. */
export async function registerPassword(api: Api, password: string) {
  const exchange = await startRegistration(password);
  return exchange.finish(await api(safetyRoutes.startPasswordChange, { body: { request: exchange.request } }));
}

export async function wrapForPassword(
  { record, exportKey }: { record: string; exportKey: Bytes },
  accountKey: Bytes,
  holder: 'password' | 'interim' = 'password',
) {
  return {
    suite: SUITE,
    record,
    passwordWrappedKey: toBase64(await wrapAccountKey(holder, exportKey, accountKey)),
  } as const;
}

/** A request that was sent and never answered may have been carried out, and the user must not throw either password away. */
export function explainLostAnswer(error: unknown): never {
  if (!isOutage(error)) throw error;
  throw new HoldfastError(
    'outcome-unknown',
    'The server did not answer, so your password may or may not have changed. Keep both for now: exactly one of them opens your vault.',
  );
}

/** Only the account key's wrapping changes, so no record is touched. The server then starts a new session. */
export function changePassword(api: Api, accountKey: Bytes, current: string, next: string): Promise<void> {
  return mapCryptoErrors(async () => {
    await provePassword(api, current);
    const body = await wrapForPassword(await registerPassword(api, next), accountKey);
    await api(safetyRoutes.changePassword, { body }).catch(explainLostAnswer);
  });
}
