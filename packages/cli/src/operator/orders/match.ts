/** Decides which rows of the activity pay for which orders. Any ambiguous row is left for the operator. */
import { findOrderReferences, type OperatorOrder, transactionIdSchema } from '@holdfast/contracts';
import { formatCents, readCents } from './money.ts';
import type { ActivityRow } from './read-activity.ts';

export interface Match {
  row: ActivityRow;
  order: OperatorOrder;
}

export interface Unmatched {
  row: ActivityRow;
  reason: string;
}

/** A row, and the orders that its note names. */
interface Entry {
  row: ActivityRow;
  named: OperatorOrder[];
}

const COMPLETED = /^(payment[ _])?(completed?|deposited|received)$/i;
const WRITTEN_REFERENCE = /\bHF-\w{4}-\w{4}\b/g;
const REFUND = /refund|revers|charge.?back|disput|return/i;

const isRefund = ({ type, status }: ActivityRow) => REFUND.test(`${type} ${status}`);
const isOutgoing = ({ type, status, amount }: ActivityRow) =>
  (readCents(amount) ?? 0) < 0 || /\bsent\b/i.test(`${type} ${status}`);
const reversesPayment = (row: ActivityRow) => isRefund(row) || isOutgoing(row);
const contentOf = (row: ActivityRow) => JSON.stringify({ ...row, line: 0 });
const isMatch = (outcome: Match | Unmatched) => 'order' in outcome;

function groupBy<Item>(items: readonly Item[], keysOf: (item: Item) => string[]): (key: string) => Item[] {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    for (const key of keysOf(item)) {
      const group = groups.get(key);
      if (group) group.push(item);
      else groups.set(key, [item]);
    }
  }
  return (key) => groups.get(key) ?? [];
}

/** Why a row is not money that arrived, if it is not. */
function rowProblem(row: ActivityRow): string | undefined {
  if (row.isRagged) return 'It has more cells than the header has columns.';
  if (isRefund(row)) return 'Refunded.';
  if (row.status === '') return 'It has no status, so it is not a transaction.';
  if (isOutgoing(row)) return 'Outgoing.';
  if (!COMPLETED.test(row.status)) return `Not completed: its status is "${row.status}".`;
  if (row.currency.toUpperCase() !== 'USD') return `Not in US dollars: its currency is "${row.currency}".`;
  if (!transactionIdSchema.safeParse(row.id).success) return 'It has no usable transaction ID.';
  return undefined;
}

function amountProblem(row: ActivityRow, { reference, amount }: OperatorOrder): string | undefined {
  const cents = readCents(row.amount);
  if (cents === undefined) return `The amount "${row.amount}" cannot be read. Write it like $35.00.`;
  if (cents === amount * 100) return undefined;
  const gap = formatCents(Math.abs(cents - amount * 100));
  return `${cents < amount * 100 ? 'Short' : 'Over-paid'} by ${gap}: ${reference} is for $${amount}.`;
}

function orderProblem(row: ActivityRow, { reference, status, transactionId }: OperatorOrder): string | undefined {
  if (status === 'revoked') return `${reference} was revoked. Confirm it by hand if this pays for it.`;
  if (transactionId !== null && transactionId !== row.id)
    return `${reference} was already paid by transaction ${transactionId}.`;
  return undefined;
}

export function matchActivity(rows: readonly ActivityRow[], orders: readonly OperatorOrder[]) {
  const withReference = groupBy(orders, ({ reference }) => [reference]);
  const paidBy = groupBy(orders, ({ transactionId }) => (transactionId ? [transactionId] : []));
  const entries = rows.map((row) => ({ row, named: findOrderReferences(row.note).flatMap(withReference) }));
  const rowsWithId = groupBy(rows, ({ id }) => [id]);
  const naming = groupBy(entries, ({ named }) => named.map(({ id }) => id));

  /** What the rest of the file, and earlier runs, have against a row. */
  function contextProblem(row: ActivityRow, order: OperatorOrder): string | undefined {
    const twins = rowsWithId(row.id);
    const rival = twins.find((twin) => contentOf(twin) !== contentOf(row));
    if (rival) return `Ambiguous: line ${rival.line} has the same transaction ID and other details.`;
    if (twins[0] !== row) return `It repeats line ${twins[0]?.line}.`;
    const [paid] = paidBy(row.id);
    if (paid && paid !== order) return `This transaction has already paid for ${paid.reference}.`;
    const refund = naming(order.id).find((entry) => reversesPayment(entry.row));
    return refund && `Possibly refunded: line ${refund.row.line} gives money back for ${order.reference}.`;
  }

  function matchEntry({ row, named }: Entry): Match | Unmatched {
    const [order = paidBy(row.id)[0]] = named;
    const fault = rowProblem(row);
    if (fault) {
      const stillCounts = reversesPayment(row) && (order?.status === 'confirmed' || order?.status === 'claimed');
      return { row, reason: stillCounts ? `${fault} ${order.reference} still counts until you revoke it.` : fault };
    }
    if (!order) return { row, reason: "No order's reference is in the note." };
    if (named.length > 1)
      return { row, reason: `Ambiguous: the note names ${named.map(({ reference }) => reference).join(' and ')}.` };
    if (new Set(row.note.toUpperCase().match(WRITTEN_REFERENCE)).size > 1)
      return { row, reason: `Ambiguous: the note names ${order.reference}, and a reference that no order has.` };
    const reason = amountProblem(row, order) ?? orderProblem(row, order) ?? contextProblem(row, order);
    return reason ? { row, reason } : { row, order };
  }

  const judged = entries.map(matchEntry);
  const paying = groupBy(judged.filter(isMatch), ({ order }) => [order.id]);
  const outcomes = judged.map((outcome) => {
    if (!isMatch(outcome)) return outcome;
    const { row, order } = outcome;
    const other = paying(order.id).find((match) => match !== outcome);
    return other ? { row, reason: `Ambiguous: line ${other.row.line} also pays for ${order.reference}.` } : outcome;
  });
  return { matches: outcomes.filter(isMatch), unmatched: outcomes.filter((outcome) => 'reason' in outcome) };
}
