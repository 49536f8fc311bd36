import { type Api, HoldfastError, LIMITS, type StoredRecord, type VaultPage, vaultRoutes } from '@holdfast/contracts';
import {
  type CryptoErrorCode,
  emptyTree,
  type Head,
  openHead,
  sealHead,
  sha256,
  toBase64,
  type VaultKeys,
} from '@holdfast/crypto';
import { bytesOrNone, failureOf, isRetired, type OpenRecord, openRecords } from '../records/sealing.ts';

/** What the server says that it has. Nothing in it has been checked against anything else yet. */
export interface ServerCopy {
  revision: number;
  sealedHead: string;
  /** SHA-256 of the head as the server has it, if it has one. */
  serverHash: string | null;
  /** The head, or why it does not count. */
  head: Head | CryptoErrorCode | 'retired-key';
  records: Map<string, OpenRecord>;
}

async function readHead(
  keys: VaultKeys,
  page: VaultPage,
): Promise<Pick<ServerCopy, 'head' | 'sealedHead' | 'serverHash'>> {
  if (page.head === null && page.revision === 0 && !keys.cut?.hash) {
    // A vault that has never been written to has no head, so the device makes the one it would have.
    const head = { revision: 0, keyringVersion: keys.keyringVersion, counters: {}, root: (await emptyTree()).root };
    return { head, sealedHead: toBase64(await sealHead(keys, head)), serverHash: null };
  }
  const sealedHead = page.head ?? '';
  const bytes = bytesOrNone(sealedHead);
  const serverHash = page.head === null ? null : toBase64(await sha256(bytes));
  const head = await openHead(keys, page.revision, bytes).catch(failureOf);
  // Whoever has a retired key can seal any head with it, so only the last honest one counts.
  const isOffCut = typeof head !== 'string' && isRetired(keys, sealedHead) && serverHash !== keys.cut?.hash;
  return { head: isOffCut ? 'retired-key' : head, sealedHead, serverHash };
}

const comesAfter = (a: StoredRecord, b: StoredRecord) =>
  a.revision === b.revision ? a.id > b.id : a.revision > b.revision;

export async function fetchVault(api: Api, keys: VaultKeys, since: number): Promise<ServerCopy> {
  const records = new Map<string, OpenRecord>();
  const take = async (page: VaultPage) => {
    for (const [id, record] of await openRecords(keys, page.records, 'server')) records.set(id, record);
  };
  let page = await api(vaultRoutes.pullVault, { query: { since } });
  for (let cursor: StoredRecord | undefined; page.more;) {
    const last = page.records.at(-1);
    if (!last || (cursor && !comesAfter(last, cursor)) || records.size > LIMITS.vaultRecords) {
      throw new HoldfastError('bad-answer', 'The server keeps sending pages of the vault, and never the last.');
    }
    cursor = last;
    // The next page travels while this one is opened.
    [page] = await Promise.all([
      api(vaultRoutes.pullVault, { query: { since: last.revision, after: last.id } }),
      take(page),
    ]);
  }
  await take(page);
  return { revision: page.revision, records, ...(await readHead(keys, page)) };
}
