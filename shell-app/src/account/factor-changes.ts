import type { FactorAtHand } from '@holdfast/client';
import { type Api, factorRoutes, hasCode, isOutage } from '@holdfast/contracts';
import type { Platform } from '@holdfast/platform';
import { accountKeys } from '../session/user.ts';
import { sendAndConfirm } from './send-and-confirm.ts';
import { changeWithNewSession } from './session-change.ts';
import { withBackupCodes } from './unsaved-codes.ts';

type Caller = Pick<Platform, 'api' | 'user'>;

interface Addition {
  password: string;
  factor: FactorAtHand;
  /** The ids of the factors that the account had before. */
  before: readonly string[];
  send: () => Promise<{ backupCodes: string[] | null }>;
}

const listIds = async (api: Api) => (await api(factorRoutes.listFactors, {})).factors.map(({ id }) => id);

export function addFactor({ api, user }: Caller, addition: Addition): Promise<void> {
  const { password, before } = addition;
  return withBackupCodes(user.id, () =>
    changeWithNewSession(api, {
      ...addition,
      ifSignedOut: { title: 'Second factor added', description: 'Sign in with it to get your backup codes.' },
      // A second try is refused if the first went through.
      isOutcomeUnknown: (error) => isOutage(error) || hasCode(error, 'conflict'),
      async checkOutcome() {
        if ((await listIds(api)).every((id) => before.includes(id))) return undefined;
        if (before.length > 0) return { backupCodes: null };
        // The server keeps only hashes of the codes that were lost, so these are new ones.
        await accountKeys().prove(password);
        return api(factorRoutes.replaceBackupCodes, {});
      },
      unknownMessage:
        'The server did not answer, so this may or may not have been added. Keep it for now. When the server is ' +
        'back, this browser shows which, and offers any backup codes that you missed.',
    }),
  );
}

/** It needs a fresh proof. Asking twice does no harm, since only the last codes count. */
export function replaceBackupCodes({ api, user }: Caller): Promise<void> {
  const send = () => api(factorRoutes.replaceBackupCodes, {});
  const unknownMessage =
    'The server did not answer, so your old codes may have stopped working. Make new ones when it is back.';
  return withBackupCodes(user.id, () => sendAndConfirm({ send, checkOutcome: send, unknownMessage }));
}

export async function removeFactor(api: Api, id: string): Promise<void> {
  await sendAndConfirm<unknown>({
    send: () => api(factorRoutes.removeFactor, { params: { id } }),
    checkOutcome: async () => ((await listIds(api)).includes(id) ? undefined : 'removed'),
    unknownMessage: 'The server did not answer, so it may or may not have been removed. Keep it for now.',
  });
}
