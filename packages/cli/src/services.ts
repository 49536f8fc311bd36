import { accountService } from '@holdfast/account';
import { alertsService } from '@holdfast/alerts';
import type { ServiceName } from '@holdfast/contracts';
import type { Service } from '@holdfast/service-kit';
import { vaultService } from '@holdfast/vault';

export const GATEWAY_PORT = 3000;

/** Every service, with the port that it takes when it runs alone and PORT is not set. */
export const SERVICES: Record<ServiceName, { service: Service; port: number }> = {
  account: { service: accountService, port: 3101 },
  vault: { service: vaultService, port: 3102 },
  alerts: { service: alertsService, port: 3103 },
};
