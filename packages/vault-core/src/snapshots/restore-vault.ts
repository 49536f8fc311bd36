import { type Api, backupRoutes, HoldfastError } from '@holdfast/contracts';
import type { Bytes } from '@holdfast/crypto';
import type { SyncEngine } from '../sync/engine.ts';
import { openSnapshot } from './open-snapshot.ts';
import { type PlannedStep, planRestore, type RestoreStep } from './restore-plan.ts';

export interface RestorePreview {
  steps: RestoreStep[];
  /** False if part of the snapshot failed its checks. What does open can still be restored. */
  isWhole: boolean;
  /** It is from before the account was secured, so whoever had the old keys could have forged it. */
  isUnderOldKeys: boolean;
}

export type ReadPages = (ids: readonly string[]) => AsyncIterable<{ bytes: Bytes }>;

export function vaultRestorer(api: Api, engine: SyncEngine, readPages: ReadPages) {
  let shown: { id: string; steps: PlannedStep[] } | undefined;

  return {
    async preview(id: string): Promise<RestorePreview> {
      const detail = await api(backupRoutes.getBackup, { params: { id } });
      const snapshot = await openSnapshot(engine.keys, detail, readPages(detail.pages));
      const { loaded, error } = await engine.sync();
      if (!loaded)
        throw new HoldfastError('not-loaded', error?.message ?? 'Your vault has not reached this device yet.');
      shown = { id, steps: planRestore(await engine.readAll(), snapshot) };
      const steps = shown.steps.map(({ id, siteName, username, kind, fields }) => ({
        id,
        siteName,
        username,
        kind,
        fields,
      }));
      return { steps, isWhole: snapshot.isWhole, isUnderOldKeys: snapshot.isUnderOldKeys };
    },

    /**
     * Does what the preview showed, to the items that were picked. An edit made since is merged like any other.
     * Restoring `undoId` undoes it.
     */
    async apply(id: string, picked: readonly string[]): Promise<{ undoId: string | null }> {
      if (shown?.id !== id) throw new HoldfastError('conflict', 'Look at what this restore will change first.');
      const wanted = new Set(picked);
      const steps = shown.steps.filter((step) => wanted.has(step.id));
      await engine.sync('send');
      const { undoId } = await api(backupRoutes.restoreBackup, { params: { id } });
      if (steps.length > 0) await engine.save(steps.flatMap((step) => step.changes()));
      shown = undefined;
      return { undoId };
    },
  };
}
