import { socialRoutes } from '@holdfast/contracts';
import { listIssues } from '../accounts/list.ts';
import type { SocialContext } from '../context.ts';

const OK = { success: true } as const;

export function addIssueRoutes({ route, scans }: SocialContext): void {
  route(socialRoutes.listSocialIssues, ({ caller }) => listIssues(scans, caller));

  route(socialRoutes.resolveSocialIssue, async ({ caller, params }) => {
    await scans.resolve(caller.userId, params.id);
    return OK;
  });

  route(socialRoutes.reopenSocialIssue, async ({ caller, params }) => {
    await scans.reopen(caller.userId, params.id);
    return OK;
  });
}
