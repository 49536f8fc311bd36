import type { accountRoutes, RouteResponse } from '@holdfast/contracts';

export type Payments = RouteResponse<typeof accountRoutes.getServer>['payments'];

export function describePayments(payments: Payments): string {
  if (!payments) return 'This server takes no payments, so the plan that you choose is active at once.';
  const start = payments.held ? 'once the operator has checked your payment' : 'as soon as you confirm your payment';
  return `You pay ${payments.handle} once, with Cash App. Your plan starts ${start}. The fee is non-refundable.`;
}
