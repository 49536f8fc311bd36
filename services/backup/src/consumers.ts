import type { BackupContext } from './context.ts';
import { deleteUserBackups } from './maintenance/prune.ts';

export function addConsumers(context: BackupContext): void {
  context.onErase((userId) => deleteUserBackups(context, userId));
}
