import { ApiError, forgetScanRoutes, MAX_SOCIAL_ACCOUNTS, socialRoutes } from '@holdfast/contracts';
import {
  type Requester,
  markTimes,
  openScans,
  type ScanDefinition,
  scanTables,
  addLoginRoutes,
} from '@holdfast/scan-kit';
import { isArchiveCheck, parseHandle, SOCIAL_SITES } from '@holdfast/security-core';
import { type Caller, defineService } from '@holdfast/service-kit';
import { recordArchive } from './archive.ts';
import { setAddress, setLogin, setTick, toAddress } from './change-account.ts';
import { listedChecks, scanChecks } from './checks.ts';
import { listAccounts, listIssues } from './list.ts';
import { checklistsAndArchives } from './migrations/0002-checklists-and-archives.ts';
import type { Profile, SocialTables } from './tables.ts';

const ARCHIVES_PER_HOUR = 60;
const OK = { success: true } as const;

const DEFINITION: ScanDefinition<Profile> = {
  feature: 'social',
  noun: 'social media account',
  limit: () => MAX_SOCIAL_ACCOUNTS,
  alert: { kind: 'social_media', path: '/social-media' },
  checks: scanChecks,
  addressOf: ({ data }) => data.email,
  // No platform shows security settings to an outsider, so the address is all that a server can check.
  async scan({ data }, job) {
    if (data.email) await job.progress('Looking for its address in breaches', 0, 0);
    return [];
  },
};

export const socialService = defineService<SocialTables>({
  name: 'social',
  migrations: {
    '0001-scans': scanTables('social'),
    '0002-checklists-and-archives': checklistsAndArchives,
    '0003-marks': markTimes('social'),
  },
  async setUp(context) {
    const { route, db } = context;
    const scans = await openScans(context, DEFINITION);
    addLoginRoutes(context, 'social', scans, ({ data }) => SOCIAL_SITES[data.platform].domains);

    async function showAccount(caller: Caller, id: string) {
      const account = (await listAccounts(db, scans, caller)).find((each) => each.id === id);
      if (!account) throw new ApiError('not-found', `There is no such ${DEFINITION.noun}.`);
      return account;
    }

    /** Counts the checks as they are listed, less an archive's, which a scan does not run. */
    const scan = (requester: Requester, id?: string) =>
      scans.scanNow(requester, id, (account) => listedChecks(account).filter((check) => !isArchiveCheck(check)));

    route(socialRoutes.listSocialAccounts, ({ caller }) => listAccounts(db, scans, caller));
    route(socialRoutes.listSocialIssues, ({ caller }) => listIssues(scans, caller));
    route(socialRoutes.scanSocialAccount, (request) => scan(request, request.params.id));
    route(socialRoutes.scanSocialAccounts, (request) => scan(request));

    route(socialRoutes.connectSocialAccount, async (request) => {
      const { platform, username, email, vaultId } = request.body;
      const reading = parseHandle(platform, username);
      if ('problem' in reading) throw new ApiError('invalid-request', reading.problem);
      const id = await scans.add(request, {
        key: reading.key,
        label: `${SOCIAL_SITES[platform].name} @${reading.handle}`,
        data: { platform, username: reading.handle, email: toAddress(email) },
        vaultId,
      });
      return showAccount(request.caller, id);
    });

    route(socialRoutes.changeSocialAccount, async ({ caller, params, body: { email, vaultId } }) => {
      await scans.change(caller.userId, params.id, async (change) => {
        if (email !== undefined) await setAddress(change, toAddress(email));
        if (vaultId !== undefined) await setLogin(change, vaultId);
      });
      return showAccount(caller, params.id);
    });

    route(socialRoutes.tickSocialStep, async ({ caller, params, body }) => {
      await scans.change(caller.userId, params.id, (change) => setTick(change, body.step, body.isTicked));
      return OK;
    });

    route(socialRoutes.reportSocialArchive, async ({ caller: { userId }, params, body }) => {
      await scans.limiter.spend({ name: `archive account ${userId}`, max: ARCHIVES_PER_HOUR, minutes: 60 });
      return { newIssues: await scans.change(userId, params.id, (change) => recordArchive(change, body)) };
    });

    route(socialRoutes.resolveSocialIssue, async ({ caller, params }) => {
      await scans.resolve(caller.userId, params.id);
      return OK;
    });

    route(socialRoutes.reopenSocialIssue, async ({ caller, params }) => {
      await scans.reopen(caller.userId, params.id);
      return OK;
    });

    route(forgetScanRoutes.forgetSocial, ({ caller }) => scans.removeAll(caller.userId));

    route(socialRoutes.disconnectSocialAccount, async ({ caller, params }) => {
      await scans.remove(caller.userId, params.id);
      return OK;
    });
  },
});
