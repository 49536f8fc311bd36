/**
 * Fetches and checks the whole vault a page at a time, and keeps no plaintext. A record that an index already covers is
 * hashed and not opened: its hash shows that it is the one that was indexed.
 */
import type { Api } from '@holdfast/contracts';
import { indexRecords, VaultIndex } from '../indexing/vault-index.ts';
import { bytesOrNone, hashOf, type OpenRecord, openRecords } from '../records/sealing.ts';
import { SegmentPacker } from '../store/segments.ts';
import { followsSafely } from './check-changes.ts';
import { pagesOf, readHead } from './fetch-vault.ts';
import type { CheckedState, LocalVault } from './local-vault.ts';

/** Undefined if anything at all is amiss, which `inspect` then explains. */
export async function downloadVault(api: Api, local: LocalVault) {
  const { keys, cache } = local;
  const index = new VaultIndex(local.preview ?? local.index);
  const [packer, received, replacing] = [new SegmentPacker(), new Set<string>(), new Map<string, OpenRecord>()];
  for await (const page of pagesOf(api, 0)) {
    const unknown = [];
    for (const record of new Map(page.records.map((each) => [each.id, each])).values()) {
      const [entry, envelope] = [index.table.get(record.id), bytesOrNone(record.envelope)];
      received.add(record.id);
      if (entry?.revision === record.revision && !entry.damage && entry.hash === hashOf(envelope))
        packer.add({ ...record, hash: entry.hash }, envelope);
      else unknown.push(record);
    }
    const opened = [...(await openRecords(keys, unknown, 'server')).values()];
    if (opened.some(({ damage }) => damage)) return undefined;
    for (const record of opened) {
      packer.add(record.sealed);
      if (cache.table.get(record.sealed.id)) replacing.set(record.sealed.id, record);
    }
    index.apply(indexRecords(keys, opened));
    if (page.more) continue;

    const { head, ...sealed } = await readHead(keys, page);
    if (typeof head === 'string' || received.size !== index.table.size) return undefined;
    if (!(await followsSafely(local, head, index.table, replacing))) return undefined;
    const vault: CheckedState = { head, ...sealed, segments: packer.finish(), part: index.toPart(), isWhole: true };
    return { vault, indexRevision: page.indexRevision };
  }
  return undefined;
}
