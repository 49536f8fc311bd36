import * as z from 'zod';
import type { ItemIndex } from '../indexing/item-index.ts';
import { isVersioned, newVersion } from '../records/content.ts';
import type { SyncEngine } from '../sync/engine.ts';

const settingsSchema = z.object({
  maxPasswordAgeDays: z.int().min(1).catch(365),
  /** The host to which the user has agreed to send hash prefixes. */
  leakCheckHost: z.string().nullable().catch(null),
  /** The hosts where the browser extension does not offer to save. A list of texts merges as a set. */
  neverSave: z.array(z.string()).catch([]),
});

export type VaultSettings = z.output<typeof settingsSchema>;

export const readSettings = ({ settings }: ItemIndex): VaultSettings => settingsSchema.parse(settings);

/** A function is given the settings that its result will be merged against, so a change made meanwhile is kept. */
export async function writeSettings(
  engine: SyncEngine,
  change: Partial<VaultSettings> | ((current: VaultSettings) => Partial<VaultSettings>),
): Promise<void> {
  const id = engine.keys.vaultId;
  const content = (await engine.read(id))?.content;
  const base = isVersioned(content) ? content : null;
  const changed = typeof change === 'function' ? change(settingsSchema.parse(base?.data ?? {})) : change;
  const next = newVersion(base ?? { kind: 'settings' }, { ...base?.data, ...changed });
  await engine.save([{ op: 'edit', id, base, next }]);
}
