import { type Feature, planAllows } from '@holdfast/contracts';
import { requireAccount } from './session/index.ts';

/** The server cannot tell an edit from a restore, so it is the screens that keep to the plan. */
export async function planHas(feature: Feature): Promise<boolean> {
  const { subscriptionPlan, eraseAt } = (await requireAccount()).user;
  return !eraseAt && planAllows(subscriptionPlan, feature);
}
