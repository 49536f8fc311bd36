import { LOGIN_ROUTES, type LoginOwner } from '@holdfast/contracts';
import type { ServiceContext } from '@holdfast/service-kit';
import { loginResults } from './login-checks.ts';
import type { Scans } from './scans.ts';
import { subjectsOf, toSubject } from './subjects.ts';
import type { ScanTables } from './tables.ts';
import type { Subject } from './types.ts';

/** Only a browser can judge a login, so it reports its verdict here: on a scan, and whenever the vault changes it. */
export function addLoginRoutes<Data extends object, Tables extends ScanTables>(
  context: ServiceContext<Tables>,
  owner: LoginOwner,
  scans: Scans<Data>,
  domainsOf: (subject: Subject<Data>) => string[],
): void {
  const { route, db } = context as unknown as ServiceContext<ScanTables>;
  route(LOGIN_ROUTES[owner].list, async ({ caller }) =>
    (await subjectsOf(db, caller.userId).execute()).map((row) => ({
      id: row.id,
      vaultId: row.vault_id,
      verdict: row.verdict,
      domains: domainsOf(toSubject(row)),
    })),
  );

  route(LOGIN_ROUTES[owner].report, ({ caller, params, body: { vaultId, verdict, isRefresh } }) =>
    scans.change(caller.userId, params.id, async ({ trx, subject, record }) => {
      if (isRefresh && subject.vaultId !== vaultId) return { newIssues: 0 };
      // A device that is behind would undo what a newer one has reported.
      if (subject.vaultId === vaultId && verdict.revision < (subject.verdict?.revision ?? 0)) return { newIssues: 0 };
      await trx.updateTable('subjects').set({ vault_id: vaultId, verdict }).where('id', '=', subject.id).execute();
      return { newIssues: await record(loginResults(vaultId, verdict, domainsOf(subject).length > 0)) };
    }),
  );
}
