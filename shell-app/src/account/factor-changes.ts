import { type Api, factorRoutes, hasCode, isOutage } from '@holdfast/contracts';
import type { Platform } from '@holdfast/platform';
import { accountKeys } from '../session/user.ts';
import type { FactorAtHand } from '../worker/sign-in-again.ts';
import { despiteLostAnswer } from './lost-answer.ts';
import { changeWithNewSession } from './session-change.ts';
import { showingCodes } from './unseen-codes.ts';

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
  return showingCodes(user.id, () =>
    changeWithNewSession(api, {
      ...addition,
      ifSignedOut: { title: 'Second factor added', description: 'Sign in with it to get your backup codes.' },
      // A second try is refused if the first went through.
      isInDoubt: (error) => isOutage(error) || hasCode(error, 'conflict'),
      async findOut() {
        if ((await listIds(api)).every((id) => before.includes(id))) return undefined;
        if (before.length > 0) return { backupCodes: null };
        // The server keeps only hashes of the codes that were lost, so these are new ones.
        await accountKeys().prove(password);
        return api(factorRoutes.replaceBackupCodes, {});
      },
      ifUnknown:
        'The server did not answer, so this may or may not have been added. Keep it for now. When the server is ' +
        'back, this browser shows which, and offers any backup codes that you missed.',
    }),
  );
}

/** It needs a fresh proof. Asking twice does no harm, since only the last codes count. */
export function replaceBackupCodes({ api, user }: Caller): Promise<void> {
  const send = () => api(factorRoutes.replaceBackupCodes, {});
  const ifUnknown =
    'The server did not answer, so your old codes may have stopped working. Make new ones when it is back.';
  return showingCodes(user.id, () => despiteLostAnswer({ send, findOut: send, ifUnknown }));
}

export async function removeFactor(api: Api, id: string): Promise<void> {
  await despiteLostAnswer<unknown>({
    send: () => api(factorRoutes.removeFactor, { params: { id } }),
    findOut: async () => ((await listIds(api)).includes(id) ? undefined : 'removed'),
    ifUnknown: 'The server did not answer, so it may or may not have been removed. Keep it for now.',
  });
}
