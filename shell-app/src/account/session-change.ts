import { accountRoutes, type Api, hasCode } from '@holdfast/contracts';
import { thisDevice } from '../session/device.ts';
import { withNewSession } from '../session/session.ts';
import { despiteLostAnswer } from './lost-answer.ts';

/**
 * For a change that ends this session, and whose answer carries the next one's cookie. If that answer is lost,
 * `password` signs this device in again before `findOut` asks what happened.
 */
export function changeWithNewSession<Result>(
  api: Api,
  password: string,
  change: Parameters<typeof despiteLostAnswer<Result>>[0],
): Promise<Result> {
  return withNewSession((account) =>
    despiteLostAnswer({
      ...change,
      async findOut() {
        await api(accountRoutes.getUser, {}).catch(async (error: unknown) => {
          if (!hasCode(error, 'signed-out')) throw error;
          await account.signInAgain(thisDevice(), password);
        });
        return change.findOut();
      },
    }),
  );
}
