import * as z from 'zod';
import { idSchema, lineSchema, okSchema } from '../shared/fields.ts';
import { PAID_PLANS, type PaidPlanId, type PlanId, planSchema } from '../shared/plans.ts';
import { defineRoute } from '../shared/route.ts';

/** `held` and `claimed` rest on the user's word, and `confirmed` on the operator's. The last two count as credit. */
export const ORDER_STATUSES = ['open', 'held', 'claimed', 'confirmed', 'revoked'] as const;
export type OrderStatus = (typeof ORDER_STATUSES)[number];

export const ORDERS_PER_USER = 20;

export function planLeftAfterCancelling(plan: PaidPlanId): PlanId {
  return plan === 'multi-device' ? 'premium' : 'none';
}

const paidPlanSchema = z.enum(PAID_PLANS, `Expected one of ${PAID_PLANS.join(', ')}`);
const statusSchema = z.enum(ORDER_STATUSES);
const dollarsSchema = z.int().min(0).meta({ description: 'US dollars' });
export const transactionIdSchema = lineSchema(100).min(1);

const orderFields = {
  id: idSchema,
  /** What the payer types into the payment's note. */
  reference: z.string(),
  plan: paidPlanSchema,
  amount: dollarsSchema,
  status: statusSchema,
  createdAt: z.iso.datetime(),
};

/** `link` is null once the server has stopped taking payments. */
const orderSchema = z.object({ ...orderFields, link: z.string().nullable() });
export type Order = z.output<typeof orderSchema>;

const operatorOrderSchema = z.object({
  ...orderFields,
  username: z.string(),
  /** When the user said that it was paid. */
  claimedAt: z.iso.datetime().nullable(),
  transactionId: z.string().nullable(),
});
export type OperatorOrder = z.output<typeof operatorOrderSchema>;

const subscriptionSchema = z.object({
  plan: planSchema,
  credit: dollarsSchema,
  /** Whether this user's payments wait for the operator. */
  holdsOrders: z.boolean(),
  /** The plans that this user cannot choose, since the operator of a server that takes no payments has set a lower one. */
  withheld: z.array(paidPlanSchema).default([]),
  plans: z.record(paidPlanSchema, z.object({ subscribedAt: z.iso.datetime().nullable(), due: dollarsSchema })),
  /** The newest first. */
  orders: z.array(orderSchema),
});
export type Subscription = z.output<typeof subscriptionSchema>;

const planRequestSchema = z.object({ planType: paidPlanSchema });
const operator = { owner: 'account', operator: true } as const;
const operatorAction = {
  ...operator,
  method: 'POST',
  params: z.object({ reference: lineSchema(100) }),
  response: z.object({ order: operatorOrderSchema, plan: planSchema, changed: z.boolean() }),
} as const;

export const orderRoutes = {
  getSubscription: defineRoute({
    method: 'GET',
    path: '/api/subscription',
    owner: 'account',
    summary: "The user's plan, credit and orders, and what each plan would cost.",
    response: subscriptionSchema,
  }),
  subscribe: defineRoute({
    method: 'POST',
    path: '/api/subscribe',
    owner: 'account',
    summary: 'Take up a plan. If anything is due, the plan stays as it is and the answer has the order to pay.',
    body: planRequestSchema,
    response: z.object({ plan: planSchema, order: orderSchema.nullable() }),
  }),
  claimOrder: defineRoute({
    method: 'POST',
    path: '/api/orders/:id/confirm',
    owner: 'account',
    summary: 'Say that an order is paid. It counts at once, unless it is held for the operator. Safe to repeat.',
    params: z.object({ id: idSchema }),
    response: z.object({ plan: planSchema, order: orderSchema }),
  }),
  unsubscribe: defineRoute({
    method: 'POST',
    path: '/api/unsubscribe',
    owner: 'account',
    summary: 'End the active plan. Multi-Device leaves Premium, and the others leave none. Credit stays.',
    body: planRequestSchema,
    response: okSchema.extend({ message: z.string() }),
  }),
  listOrders: defineRoute({
    ...operator,
    method: 'GET',
    path: '/api/operator/orders',
    summary: "Every user's orders, the oldest first.",
    query: z.object({ status: statusSchema.optional() }),
    response: z.object({ orders: z.array(operatorOrderSchema) }),
  }),
  confirmOrder: defineRoute({
    ...operatorAction,
    path: '/api/operator/orders/:reference/confirm',
    summary: 'Record that an order was paid. A transaction pays for one order only, and cannot undo a revocation.',
    body: z.object({ transactionId: transactionIdSchema.optional() }),
  }),
  revokeOrder: defineRoute({
    ...operatorAction,
    path: '/api/operator/orders/:reference/revoke',
    summary: "Take back an order's credit, and hold that user's later orders.",
  }),
};
