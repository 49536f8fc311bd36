import type { AccountContext } from '../context.ts';
import { addClosingRoutes } from './closing.ts';
import { addDeviceRoutes } from './devices.ts';
import { addInvitationRoutes } from './invitations.ts';
import { addKeyringRoutes } from './keyring.ts';
import { addLoginRoutes } from './login.ts';
import { addOperatorOrderRoutes } from './operator-orders.ts';
import { addOperatorUserRoutes } from './operator-users.ts';
import { addPasswordRoutes } from './password.ts';
import { addRecoveryKitRoutes } from './recovery-kit.ts';
import { addRecoveryRoutes } from './recovery.ts';
import { addRegistrationRoutes } from './registration.ts';
import { addScheduledRunRoutes } from './scheduled-runs.ts';
import { addSecondFactorRoutes } from './second-factors.ts';
import { addSecuringRoutes } from './securing.ts';
import { addSecurityLogRoutes } from './security-log.ts';
import { addSubscriptionRoutes } from './subscription.ts';
import { addUserRoutes } from './users.ts';

export function addRoutes(context: AccountContext): void {
  addRegistrationRoutes(context);
  addInvitationRoutes(context);
  addLoginRoutes(context);
  addUserRoutes(context);
  addPasswordRoutes(context);
  addRecoveryRoutes(context);
  addRecoveryKitRoutes(context);
  addKeyringRoutes(context);
  addSecuringRoutes(context);
  addSecondFactorRoutes(context);
  addDeviceRoutes(context);
  addScheduledRunRoutes(context);
  addSubscriptionRoutes(context);
  addOperatorOrderRoutes(context);
  addOperatorUserRoutes(context);
  addClosingRoutes(context);
  addSecurityLogRoutes(context);
}
