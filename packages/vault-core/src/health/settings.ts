import * as z from 'zod';
import { isVersioned, newVersion } from '../records/content.ts';
import type { SyncEngine } from '../sync/engine.ts';

const settingsSchema = z.object({
  maxPasswordAgeDays: z.int().min(1).catch(365),
  /** The host to which the user has agreed to send hash prefixes. */
  leakCheckHost: z.string().nullable().catch(null),
});

export type VaultSettings = z.output<typeof settingsSchema>;

/** The settings are one record, whose id is the vault's own, so that every device finds the same one. */
function recordOf({ view, keys }: SyncEngine) {
  const content = view.get(keys.vaultId)?.content;
  return isVersioned(content) ? content : null;
}

export function readSettings(engine: SyncEngine): VaultSettings {
  return settingsSchema.parse(recordOf(engine)?.data ?? {});
}

export function writeSettings(engine: SyncEngine, changed: Partial<VaultSettings>): Promise<void> {
  const base = recordOf(engine);
  const next = newVersion(base ?? { kind: 'settings' }, { ...base?.data, ...changed });
  return engine.save([{ op: 'edit', id: engine.keys.vaultId, base, next }]);
}
