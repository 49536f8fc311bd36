/** Whichever process takes the daily dumps reports to a table, from which any gateway can tell `holdfast doctor`. */
import type { SetUpCheck } from '@holdfast/contracts';
import { checkOf, type Database, type DumpStatus } from '@holdfast/service-kit';
import { sql } from 'kysely';

export const DUMP_REPORTS = 'gateway.transient_daily_dumps';

const HOUR_MS = 60 * 60 * 1000;
const STALE_MS = 48 * HOUR_MS;
/** The first daily dump comes a few minutes after a start. */
const GRACE_SECONDS = 15 * 60;

export async function reportDumps(database: Database, status: DumpStatus): Promise<void> {
  await sql`insert into ${sql.table(DUMP_REPORTS)} (standing) values (${JSON.stringify(status)}::text::jsonb)
    on conflict (is_only_row) do update set standing = excluded.standing`.execute(database.schema('gateway'));
}

export function evaluateDumps(status: DumpStatus | undefined, isJustStarted: boolean): SetUpCheck {
  const { ok, problem, unchecked } = checkOf('Dumps');
  if (!status) {
    const next = 'Run "holdfast serve dumps" beside the other parts.';
    return (isJustStarted ? unchecked : problem)('No process has reported that it takes daily ones.', next);
  }
  const { folder, lastAt, future, failure } = status;
  const last = lastAt ? `The last daily one is from ${new Date(lastAt).toUTCString()}, in ${folder}.` : '';
  if (failure) {
    const next = `Check the space in ${folder}, and the log for "The daily dump". It is tried again by itself.`;
    return problem(`The daily one was not taken: ${failure}. ${last}`.trim(), next);
  }
  const age = lastAt ? Date.now() - Date.parse(lastAt) : Infinity;
  if (future.length > 0 || age < -HOUR_MS) {
    const detail = `${future[0] ?? 'The last one'} is dated in the future, so a clock is or was wrong. ${last}`;
    return problem(detail.trim(), `Check the clock. If it is right, move such dumps out of ${folder}.`);
  }
  if (age < STALE_MS) return ok(`${last} Keep copies on another machine.`);
  return isJustStarted
    ? unchecked('The first daily one comes a few minutes after a start.', 'Run this again in a quarter of an hour.')
    : problem(`No daily one is recent. ${last}`.trim(), 'Check that the process which takes them is running.');
}

export async function checkDumps(database: Database): Promise<SetUpCheck> {
  try {
    const { rows } = await sql<{
      status: DumpStatus;
    }>`select standing as status from ${sql.table(DUMP_REPORTS)}`.execute(database.schema('gateway'));
    return evaluateDumps(rows[0]?.status, process.uptime() < GRACE_SECONDS);
  } catch {
    return checkOf('Dumps').unchecked('The database does not answer.', 'Fix that, and run this again.');
  }
}
