import { type Api, type OperatorAction, type PlanId, PLANS, userRoutes } from '@holdfast/contracts';
import { operatorApi } from '../api.ts';
import { printable } from '../../shared/terminal.ts';
import { applyUserAction } from '../users/user-actions.ts';
import { listUsers } from '../users/list-users.ts';

const find = (api: Api, username: string) => api(userRoutes.findUser, { body: { username } });

export async function list({ page, json = false }: { page: number; json?: boolean }): Promise<void> {
  await listUsers(operatorApi(), page, json);
}

const handlerFor =
  (act: OperatorAction) =>
  async (username: string, { yes = false }: { yes?: boolean }) => {
    const api = operatorApi();
    await applyUserAction(api, await find(api, username), act, yes);
  };

export const signOut = handlerFor('sign-out');
export const suspend = handlerFor('suspend');
export const unsuspend = handlerFor('unsuspend');
export const undelete = handlerFor('undelete');
export const removeSecondFactor = handlerFor('remove-second-factor');

export const remove = (username: string, options: { yes?: boolean; now?: boolean }) =>
  handlerFor(options.now ? 'erase' : 'delete')(username, options);

export async function setPlan(username: string, plan: PlanId): Promise<void> {
  const api = operatorApi();
  const { id } = await find(api, username);
  const { user, changed } = await api(userRoutes.setUserPlan, { params: { id }, body: { plan } });
  const name = plan === 'none' ? 'no plan' : PLANS[plan].name;
  console.log(printable(`${user.username} ${changed ? 'now has' : 'already had'} ${name}.`));
}
