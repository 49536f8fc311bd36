/** The quota counts stored bytes. Tiny chunks take few of those and many rows, so the index has an allowance of its own. */
import { ApiError } from '@holdfast/contracts';
import { formatBytes } from '@holdfast/humanize';
import { sql } from 'kysely';
import type { BackupContext } from '../context.ts';

const QUOTA_SHARE = 0.1;
const MIN_BYTES = 100e6;
/** Roughly what each takes, with its index entries. A pack also takes a whole block as a file. */
const COST = { pack: sql.lit(4096), chunk: sql.lit(300), pin: sql.lit(200) };

/** Asked before a request adds to a backup of a folder. One request adds a bounded number of rows. */
export async function requireIndexQuota({ db, quotaBytes }: BackupContext, userId: string): Promise<void> {
  const limit = Math.max(quotaBytes * QUOTA_SHARE, MIN_BYTES);
  const { rows } = await sql<{ bytes: number }>`
    select ((select coalesce(sum(${COST.pack} + ${COST.chunk} * chunk_count::bigint), 0) from backup.packs where user_id = ${userId})
      + (select coalesce(sum(pin_count), 0) * ${COST.pin} from backup.snapshots where user_id = ${userId}))::bigint as bytes`.execute(
    db,
  );
  if ((rows[0]?.bytes ?? 0) <= limit) return;
  throw new ApiError(
    'storage-full',
    `The index of your backups has reached its limit of ${formatBytes(limit)}, so this backup failed. ` +
      'Earlier ones are unharmed. Back up fewer small files, or less often.',
  );
}
