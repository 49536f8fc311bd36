import { HoldfastError, recordCost } from '@holdfast/contracts';
import { formatBytes } from '@holdfast/humanize';
import type { Content } from '../records/content.ts';
import { sealedSizeOf } from '../records/sealing.ts';
import type { SyncEngine } from '../sync/engine.ts';
import type { Change } from '../sync/save.ts';

const contentOf = (change: Change) => (change.op === 'edit' ? change.next : 'content' in change ? change.content : []);
const costOf = (contents: Content[]) => contents.reduce((sum, content) => sum + recordCost(sealedSizeOf(content)), 0);

/** Refuses an import that the server would stop part of the way. With no server to ask, it goes ahead and waits. */
export async function requireRoomFor(engine: SyncEngine, additions: Change[][]): Promise<void> {
  if (additions.length === 0 || engine.status.error?.code === 'unreachable') return;
  const usage = await engine.usage().catch(() => undefined);
  if (!usage) return;
  const waiting = costOf(await engine.unsentRecords());
  const [needed, free] = [costOf(additions.flat().flatMap(contentOf)), usage.quotaBytes - usage.usedBytes - waiting];
  if (needed <= free) return;
  throw new HoldfastError(
    'vault-full',
    `These items need ${formatBytes(needed)}, and your vault has ${formatBytes(Math.max(free, 0))} left of its ` +
      `${formatBytes(usage.quotaBytes)}. Nothing was imported. Import fewer, delete items and empty the trash, ` +
      'or ask whoever runs this server for more room.',
  );
}
