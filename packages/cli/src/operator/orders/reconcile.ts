import { readFile } from 'node:fs/promises';
import { type Api, hasCode, HoldfastError, orderRoutes } from '@holdfast/contracts';
import { operatorApi } from '../api.ts';
import { printTable } from '../../shared/terminal.ts';
import { type Match, matchActivity, type Unmatched } from './match.ts';
import { printOrders } from './print-orders.ts';
import { readActivity } from './read-activity.ts';
import { resolveUserPath } from '../../shared/user-path.ts';

const NOTE_WIDTH = 32;
const CAUSES: Partial<Record<string, string>> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
};

async function readBytes(file: string): Promise<Uint8Array> {
  const fullPath = resolveUserPath(file);
  try {
    return await readFile(fullPath);
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new HoldfastError('unreadable-activity', `Cannot read ${fullPath}: ${CAUSES[code] ?? message}.`);
  }
}

/** Resolves to the server's reason if it refuses, as it does when the order has changed since it was listed. */
async function confirm(api: Api, { row, order: { reference } }: Match): Promise<string | undefined> {
  try {
    await api(orderRoutes.confirmOrder, { params: { reference }, body: { transactionId: row.id } });
    return undefined;
  } catch (error) {
    if (!hasCode(error, 'conflict', 'not-found')) throw error;
    return error.message;
  }
}

function printMatches(matches: readonly Match[]): void {
  printTable(
    ['Line', 'Transaction', 'Reference', 'User', 'Amount'],
    matches.map(({ row, order }) => [String(row.line), row.id, order.reference, order.username, `$${order.amount}`]),
  );
}

function printUnmatched(unmatched: readonly Unmatched[]): void {
  const clip = (text: string) => (text.length > NOTE_WIDTH ? `${text.slice(0, NOTE_WIDTH - 1)}…` : text);
  printTable(
    ['Line', 'Amount', 'Note', 'Reason'],
    unmatched
      .toSorted((a, b) => a.row.line - b.row.line)
      .map(({ row, reason }) => [String(row.line), clip(row.amount), clip(row.note.replace(/\s+/g, ' ')), reason]),
  );
}

function printSection<Item>(title: string, items: readonly Item[], print: (items: readonly Item[]) => void): void {
  console.log(`\n${title}: ${items.length}`);
  if (items.length > 0) print(items);
}

/** The file stays here: the server is sent only the ids of the transactions that pay for orders. */
export async function reconcile(file: string, isDryRun: boolean, encoding?: string): Promise<void> {
  const rows = readActivity(await readBytes(file), encoding);
  const api = operatorApi();
  const { orders } = await api(orderRoutes.listOrders, { query: {} });
  const { matches, unmatched } = matchActivity(rows, orders);

  const fresh = matches.filter(({ order }) => order.transactionId === null);
  const confirmed: Match[] = [];
  for (const match of fresh) {
    const reason = isDryRun ? undefined : await confirm(api, match);
    if (reason) unmatched.push({ row: match.row, reason });
    else confirmed.push(match);
  }
  const backed = new Set(matches.map(({ order }) => order));
  const unbacked = orders.filter((order) => ['claimed', 'held'].includes(order.status) && !backed.has(order));

  console.log(`Rows read: ${rows.length}. Matched in an earlier run: ${matches.length - fresh.length}.`);
  printSection(isDryRun ? 'Would be confirmed' : 'Confirmed', confirmed, printMatches);
  printSection('Rows not matched', unmatched, printUnmatched);
  printSection('Orders that users say are paid, with no row to back them', unbacked, printOrders);
  if (isDryRun) console.log('\nThis was a dry run. Nothing was changed.');
}
