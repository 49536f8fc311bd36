import { hasCode, PAID_PLANS, type PaidPlanId } from '@holdfast/contracts';
import { errorMessage } from './errors.ts';
import type { Toast } from './platform.ts';

export interface ActionOptions {
  /** The message for an error that has none fit to show. */
  fallback?: string;
  /** Also shows a failure as a toast. Its description is the error's message, unless one is given. */
  errorToast?: Pick<Toast, 'title' | 'description'>;
  /** Lets calls overlap, for an action whose every call is a different edit and must not be ignored. */
  concurrent?: boolean;
}

/** These are skipped once the component has unmounted, so that a late answer cannot close the next dialog. */
export interface ActionCallbacks {
  onSuccess?: () => void;
  onError?: (message: string) => void;
  onSettled?: () => void;
}

export interface ActionState {
  isBusy: boolean;
  /** The message of the last failure, until the next run. */
  failure?: string;
  /** The plan on which the last failure would not have happened. Offer it with `UpgradeButton`. */
  upgradeTo?: PaidPlanId;
}

export interface ActionHost {
  setState: (state: ActionState) => void;
  toast: (toast: Toast) => void;
  isMounted: () => boolean;
}

const planAskedFor = (error: unknown) =>
  hasCode(error, 'plan-required') ? PAID_PLANS.find((plan) => plan === error.details.plan) : undefined;

/** The rules of `useAction`, without React. */
export function createActionRunner({ setState, toast, isMounted }: ActionHost) {
  // Not React state, since a second press can come before the next render.
  let running = 0;
  let failure: string | undefined;
  let upgradeTo: PaidPlanId | undefined;

  return async function run(
    work: () => Promise<unknown>,
    { fallback = 'Please try again.', errorToast, concurrent }: ActionOptions,
    { onSuccess, onError, onSettled }: ActionCallbacks = {},
  ): Promise<void> {
    if (running > 0 && !concurrent) return;
    running++;
    failure = upgradeTo = undefined;
    setState({ isBusy: true });

    let message: string | undefined;
    try {
      await work();
    } catch (error) {
      failure = message = errorMessage(error, fallback);
      upgradeTo = planAskedFor(error);
      // A fixed description would hide why the upgrade is offered.
      const reason = upgradeTo && { description: message, upgradeTo };
      if (errorToast) toast({ description: message, ...errorToast, ...reason, destructive: true });
    }
    running--;
    setState({ isBusy: running > 0, failure, upgradeTo });

    if (!isMounted()) return;
    if (message === undefined) onSuccess?.();
    else onError?.(message);
    onSettled?.();
  };
}
