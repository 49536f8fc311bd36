import { backupRoutes } from '@holdfast/contracts';
import { plural } from '@holdfast/humanize';
import { operatorApi } from '../api.ts';
import { printable } from '../../shared/terminal.ts';

export async function rebuild(): Promise<number> {
  const api = operatorApi();
  const totals = { packs: 0, snapshots: 0, unknown: 0, unreadable: 0 };
  for (let after: string | null = ''; after !== null;) {
    const body: { after: string } = { after };
    const done = await api(backupRoutes.rebuildBackupIndex, { body });
    for (const name of ['packs', 'snapshots', 'unknown'] as const) totals[name] += done[name];
    totals.unreadable += done.unreadable.length;
    for (const key of done.unreadable) console.error(printable(`Cannot be read: ${key}`));
    after = done.after;
  }
  console.log(`Added ${plural(totals.snapshots, 'snapshot')} and ${plural(totals.packs, 'pack')} to the index.`);
  if (totals.unknown > 0)
    console.log(`Left ${plural(totals.unknown, 'object')} of accounts that this database does not have.`);
  return totals.unreadable > 0 ? 1 : 0;
}

export async function upkeep(): Promise<number> {
  const { taken, pruned, removed, checked, damaged } = await operatorApi()(backupRoutes.tendBackups, {});
  console.log(`Took ${plural(taken, 'daily snapshot')}, pruned ${pruned} and removed ${plural(removed, 'object')}.`);
  console.log(`Checked ${plural(checked, 'pack')} and found ${plural(damaged, 'damaged chunk')}.`);
  return damaged > 0 ? 1 : 0;
}
