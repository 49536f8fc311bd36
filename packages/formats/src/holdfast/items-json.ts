/** Items as Holdfast has them, in JSON. It is what the encrypted file holds, and what `holdfast restore` writes. */
import { LIMITS } from '@holdfast/contracts';
import { itemSchema } from '@holdfast/vault-core';
import type { Item, PortableItem } from '@holdfast/vault-core/items';
import * as z from 'zod';
import { importErrors } from '../errors.ts';
import { checkLimit } from '../limits.ts';
import type { ReadResult } from '../types.ts';

const FORMAT = 'holdfast-items';

// Checked but not copied, so that fields which a later version added are kept.
const item = z.custom<Item>((value) => itemSchema.safeParse(value).success);
const savedAt = z.iso.datetime().optional();
const entrySchema = z.object({ item, savedAt, history: z.array(z.object({ item, savedAt })).optional() });
const fileSchema = z.object({ format: z.literal(FORMAT), version: z.unknown(), items: z.array(z.unknown()) });

export function writeItemsJson(items: readonly PortableItem[], indent = 0): string {
  const entries = items.map((each) => ({ savedAt: each.savedAt, item: each.item, history: each.history }));
  return JSON.stringify(
    { format: FORMAT, version: 1, exportedAt: new Date().toISOString(), items: entries },
    null,
    indent,
  );
}

/** Undefined if the JSON is of another kind. */
export function readItemsJson(json: unknown): ReadResult | undefined {
  const file = fileSchema.safeParse(json).data;
  if (!file) return undefined;
  if (file.version !== 1) throw importErrors.unreadable('This file was made by a later version of Holdfast.');
  // All that a vault can hold, since its own export must always open.
  checkLimit('items', file.items.length, LIMITS.vaultRecords);
  const reading: ReadResult = { format: 'Holdfast', entries: [], skipped: [], warnings: [] };
  for (const [index, raw] of file.items.entries()) {
    const [where, entry] = [`Item ${index + 1}`, entrySchema.safeParse(raw).data];
    if (entry) reading.entries.push({ where, ...entry });
    else reading.skipped.push({ where, name: '', reason: 'It is not a valid item.' });
  }
  return { ...reading, isIncomplete: reading.skipped.length > 0 };
}
