import { emailHealthRoutes as routes } from '@holdfast/contracts';
import { describeIssue } from '../accounts/describe.ts';
import type { EmailHealthContext } from '../context.ts';

export function addIssueRoutes({ route, scans }: EmailHealthContext): void {
  route(routes.listEmailIssues, async ({ caller }) => (await scans.findings(caller)).map(describeIssue));

  route(routes.resolveEmailIssue, async ({ caller, params }) => {
    await scans.resolve(caller.userId, params.id);
    return { success: true as const };
  });

  route(routes.reopenEmailIssue, async ({ caller, params }) => {
    await scans.reopen(caller.userId, params.id);
    return { success: true as const };
  });
}
