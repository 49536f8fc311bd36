import type { OrderStatus, PaidPlanId } from '@holdfast/contracts';
import type { Generated, Selectable } from 'kysely';

/** Amounts are whole US dollars. */
export interface PlanTables {
  orders: {
    id: Generated<string>;
    user_id: string;
    reference: string;
    plan: PaidPlanId;
    amount: number;
    status: Generated<OrderStatus>;
    transaction_id: string | null;
    created_at: Generated<Date>;
    claimed_at: Date | null;
  };
  /** The value of what was given free while the server took no payments. */
  plan_grants: { user_id: string; amount: number };
  plan_dates: { user_id: string; plan: PaidPlanId; subscribed_at: Date };
}

export type OrderRow = Selectable<PlanTables['orders']>;
