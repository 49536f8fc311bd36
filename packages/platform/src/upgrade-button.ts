import type { PaidPlanId } from '@holdfast/contracts';
import { type ComponentType, createContext, createElement, type ReactNode, use } from 'react';

export interface UpgradeButtonProps {
  plan: PaidPlanId;
  type?: 'primary' | 'default';
  /** Runs after a free upgrade, once `can` and the server both follow the new plan. */
  onUpgraded?: () => void;
}

/** The shell supplies the button, since only it knows this server's terms. */
export const UpgradeButtonContext = createContext<ComponentType<UpgradeButtonProps> | null>(null);

/** Upgrades in place, in one click, on a server that takes no payments. On any other it is a link to the plans. */
export function UpgradeButton(props: UpgradeButtonProps): ReactNode {
  const button = use(UpgradeButtonContext);
  if (!button) throw new Error('Remotes run only inside the shell, while the vault is unlocked.');
  return createElement(button, props);
}
