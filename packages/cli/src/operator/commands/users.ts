import { type Api, LIMITS, PLAN_IDS, PLANS, userRoutes } from '@holdfast/contracts';
import { type Command, readArguments, UsageError } from '../../shared/command.ts';
import { operatorApi } from '../api.ts';
import { readPage } from '../read-page.ts';
import { printable } from '../../shared/terminal.ts';
import { actOn } from '../users/acts.ts';
import { listUsers } from '../users/list-users.ts';

const ACTIONS = ['sign-out', 'suspend', 'unsuspend', 'delete', 'undelete', 'remove-second-factor'] as const;

const find = (api: Api, username: string) => api(userRoutes.findUser, { body: { username } });

async function list(args: string[]): Promise<void> {
  const { values, positionals } = readArguments(args, { page: { type: 'string' }, json: { type: 'boolean' } });
  if (positionals.length > 0)
    throw new UsageError(`"${positionals[0]}" is not an action on users. Use list, plan, ${ACTIONS.join(', ')}.`);
  const page = readPage(values.page);
  await listUsers(operatorApi(), page, values.json ?? false);
}

async function act(action: (typeof ACTIONS)[number], args: string[]): Promise<void> {
  const { values, positionals } = readArguments(args, { yes: { type: 'boolean' }, now: { type: 'boolean' } });
  const [username, ...more] = positionals;
  if (!username || more.length > 0)
    throw new UsageError(`Give one username, in quotes if it has spaces, as in "holdfast users ${action} ada".`);
  if (values.now && action !== 'delete') throw new UsageError('--now goes only with "holdfast users delete".');
  const api = operatorApi();
  await actOn(api, await find(api, username), values.now ? 'erase' : action, values.yes ?? false);
}

async function setPlan(args: string[]): Promise<void> {
  const [username, typed, ...more] = readArguments(args, {}).positionals;
  const plan = PLAN_IDS.find((id) => id === typed?.toLowerCase());
  if (!username || !plan || more.length > 0)
    throw new UsageError(`Give one username, and then one of these plans: ${PLAN_IDS.join(', ')}.`);
  const api = operatorApi();
  const { id } = await find(api, username);
  const { user, changed } = await api(userRoutes.setUserPlan, { params: { id }, body: { plan } });
  const name = plan === 'none' ? 'no plan' : PLANS[plan].name;
  console.log(printable(`${user.username} ${changed ? 'now has' : 'already had'} ${name}.`));
}

export const users: Command = {
  help: [
    ['users [--page N] [--json]', 'List users, with plan, storage and last sign-in'],
    ['users sign-out NAME [--yes]', 'Sign a user out on every device'],
    ['users suspend|unsuspend NAME', 'Shut a user out, keeping all their data, or let them back in'],
    ['users delete NAME [--now] [--yes]', `Close an account, and erase it in ${LIMITS.erasureDays} days or at once`],
    ['users undelete NAME', 'Undo a deletion before the account is erased'],
    ['users plan NAME PLAN', `Set a user's plan: ${PLAN_IDS.join(', ')}`],
    ['users remove-second-factor NAME [--yes]', 'Let a user who lost it sign in with the master password alone'],
  ],
  run(args) {
    const [word, ...rest] = args;
    const action = ACTIONS.find((name) => name === word);
    if (action) return act(action, rest);
    return word === 'plan' ? setPlan(rest) : list(word === 'list' ? rest : args);
  },
};
