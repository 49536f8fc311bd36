import { ApiError, forgetScanRoutes, socialRoutes } from '@holdfast/contracts';
import { addLoginRoutes, type Requester } from '@holdfast/scan-kit';
import { isArchiveCheck, parseHandle, SOCIAL_SITES } from '@holdfast/security-core';
import type { Caller } from '@holdfast/service-kit';
import { setAddress, setLogin, setTick, toAddress } from '../accounts/change-account.ts';
import { listedChecks } from '../accounts/checks.ts';
import { listAccounts } from '../accounts/list.ts';
import { SCAN_DEFINITION } from '../accounts/scan-definition.ts';
import { recordArchive } from '../archives/record-archive.ts';
import type { SocialContext } from '../context.ts';

const ARCHIVES_PER_HOUR = 60;
const OK = { success: true } as const;

export function addAccountRoutes(context: SocialContext): void {
  const { route, db, scans } = context;

  async function readAccount(caller: Caller, id: string) {
    const account = (await listAccounts(db, scans, caller)).find((each) => each.id === id);
    if (!account) throw new ApiError('not-found', `There is no such ${SCAN_DEFINITION.noun}.`);
    return account;
  }

  /** Counts the checks as they are listed, less an archive's, which a scan does not run. */
  const scan = (requester: Requester, id?: string) =>
    scans.scanNow(requester, id, (account) => listedChecks(account).filter((check) => !isArchiveCheck(check)));

  addLoginRoutes(context, 'social', scans, ({ data }) => SOCIAL_SITES[data.platform].domains);

  route(socialRoutes.listSocialAccounts, ({ caller }) => listAccounts(db, scans, caller));
  route(socialRoutes.scanSocialAccount, (call) => scan(call, call.params.id));
  route(socialRoutes.scanSocialAccounts, (call) => scan(call));

  route(socialRoutes.connectSocialAccount, async (call) => {
    const { platform, username, email, vaultId } = call.body;
    const reading = parseHandle(platform, username);
    if ('problem' in reading) throw new ApiError('invalid-request', reading.problem);
    const id = await scans.add(call, {
      key: reading.key,
      label: `${SOCIAL_SITES[platform].name} @${reading.handle}`,
      data: { platform, username: reading.handle, email: toAddress(email) },
      vaultId,
    });
    return readAccount(call.caller, id);
  });

  route(socialRoutes.changeSocialAccount, async ({ caller, params, body: { email, vaultId } }) => {
    await scans.change(caller.userId, params.id, async (change) => {
      if (email !== undefined) await setAddress(change, toAddress(email));
      if (vaultId !== undefined) await setLogin(change, vaultId);
    });
    return readAccount(caller, params.id);
  });

  route(socialRoutes.tickSocialStep, async ({ caller, params, body }) => {
    await scans.change(caller.userId, params.id, (change) => setTick(change, body.step, body.isTicked));
    return OK;
  });

  route(socialRoutes.reportSocialArchive, async ({ caller: { userId }, params, body }) => {
    await scans.limiter.spend({ name: `archive account ${userId}`, max: ARCHIVES_PER_HOUR, minutes: 60 });
    return { newIssues: await scans.change(userId, params.id, (change) => recordArchive(change, body)) };
  });

  route(forgetScanRoutes.forgetSocial, ({ caller }) => scans.removeAll(caller.userId));

  route(socialRoutes.disconnectSocialAccount, async ({ caller, params }) => {
    await scans.remove(caller.userId, params.id);
    return OK;
  });
}
