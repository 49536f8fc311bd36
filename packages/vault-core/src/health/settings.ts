import * as z from 'zod';
import type { ItemIndex } from '../indexing/item-index.ts';
import { isVersioned, newVersion } from '../records/content.ts';
import type { SyncEngine } from '../sync/engine.ts';

const settingsSchema = z.object({
  maxPasswordAgeDays: z.int().min(1).catch(365),
  /** The host to which the user has agreed to send hash prefixes. */
  leakCheckHost: z.string().nullable().catch(null),
});

export type VaultSettings = z.output<typeof settingsSchema>;

export const readSettings = ({ settings }: ItemIndex): VaultSettings => settingsSchema.parse(settings);

export async function writeSettings(engine: SyncEngine, changed: Partial<VaultSettings>): Promise<void> {
  const id = engine.keys.vaultId;
  const content = (await engine.read(id))?.content;
  const base = isVersioned(content) ? content : null;
  const next = newVersion(base ?? { kind: 'settings' }, { ...base?.data, ...changed });
  await engine.save([{ op: 'edit', id, base, next }]);
}
