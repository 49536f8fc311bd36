import { type Api, isOutage, type ManagedUser, PLANS, userRoutes, USERS_PER_PAGE } from '@holdfast/contracts';
import { formatBytes, plural } from '@holdfast/humanize';
import { asJson, printTable, utc } from '../../shared/terminal.ts';

type Measure = typeof userRoutes.measureVaults | typeof userRoutes.measureBackups;

/** A size is null if its service does not answer. The rest of the list is still printed. */
async function measure(api: Api, route: Measure, ids: string[]): Promise<(id: string) => number | null> {
  try {
    const sizes = new Map((await api(route, { body: { ids } })).map(({ id, bytes }) => [id, bytes]));
    return (id) => sizes.get(id) ?? 0;
  } catch (error) {
    if (!isOutage(error)) throw error;
    console.error(`The ${route.owner} service is not answering, so its sizes are unknown.`);
    return () => null;
  }
}

function stateOf({ isSuspended, isDeleted, eraseAt }: ManagedUser): string {
  const closing = eraseAt && `${isDeleted ? 'deleted' : 'closed'}, erased on ${eraseAt.slice(0, 10)}`;
  return [isSuspended && 'suspended', closing].filter(Boolean).join(', ') || 'active';
}

const size = (bytes: number | null) => (bytes === null ? '?' : formatBytes(bytes));

export async function listUsers(api: Api, page: number, isJson: boolean): Promise<void> {
  const { users: accounts, total } = await api(userRoutes.listUsers, { query: { page } });
  const ids = accounts.map(({ id }) => id);
  const [vaultOf, backupsOf] = await Promise.all([
    measure(api, userRoutes.measureVaults, ids),
    measure(api, userRoutes.measureBackups, ids),
  ]);
  const users = accounts.map((user) => ({ ...user, vaultBytes: vaultOf(user.id), backupBytes: backupsOf(user.id) }));
  const pages = Math.ceil(total / USERS_PER_PAGE);

  if (isJson) console.log(asJson({ users, total, page, pages }));
  else if (total === 0) console.log('There are no users. "holdfast invite" prints a link for one.');
  else if (users.length === 0) console.log(`There is no page ${page}. The last is page ${pages}.`);
  else {
    // The username is last, so that wide or right-to-left letters in it can move no other column.
    printTable(
      ['PLAN', 'VAULT', 'BACKUPS', 'LAST SIGN-IN (UTC)', '2FA', 'STATE', 'USERNAME'],
      users.map((user) => [
        PLANS[user.plan].name,
        size(user.vaultBytes),
        size(user.backupBytes),
        utc(user.lastSignIn),
        user.secondFactors > 0 ? 'yes' : 'no',
        stateOf(user),
        user.username,
      ]),
    );
    const next = page < pages ? ` Add --page ${page + 1} for the next.` : '';
    if (pages > 1) console.log(`Page ${page} of ${pages}, of ${plural(total, 'user')}.${next}`);
  }
}
