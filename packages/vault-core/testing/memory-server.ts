import { createHash } from 'node:crypto';
import { ApiError } from '@holdfast/contracts';
import { createKeyring, createRecoveryKey, importVaultKeys } from '@holdfast/crypto';
import { openDevice, profileOn } from './device.ts';

// Far below the real service's, so that small vaults come in pages too.
const PAGE_RECORDS = 25;

const sha256 = (bytes) => createHash('sha256').update(bytes).digest();
const text = (bytes) => bytes?.toString('base64url') ?? null;
const emptyVault = () => ({ revision: 0, head: null, records: new Map(), writes: new Map() });

function flipped(bytes, at) {
  const copy = Buffer.from(bytes);
  copy[at] ^= 2;
  return copy;
}

function pull(vault, query) {
  const [since, after] = [Number(query.get('since')), query.get('after')];
  const found = [...vault.records.values()]
    .filter(({ id, revision }) => revision > since || (revision === since && after !== null && id > after))
    .sort((a, b) => a.revision - b.revision || (a.id < b.id ? -1 : 1));
  return {
    revision: vault.revision,
    head: text(vault.head),
    records: found
      .slice(0, PAGE_RECORDS)
      .map((row) => ({ ...row, hash: text(row.hash), envelope: text(row.envelope) })),
    more: found.length > PAGE_RECORDS,
  };
}

function write(vault, { writeId, baseRevision, baseHead, head, records }, subject) {
  if (subject && !vault.records.has(subject)) throw new ApiError('not-found');
  const earlier = vault.writes.get(writeId);
  if (earlier && earlier.head !== head) throw new ApiError('write-id-reused');
  if (earlier) return { revision: earlier.revision };
  if (vault.revision !== baseRevision || text(vault.head && sha256(vault.head)) !== baseHead)
    throw new ApiError('stale-revision', undefined, { revision: vault.revision });

  const revision = ++vault.revision;
  for (const record of records) {
    const envelope = Buffer.from(record.envelope, 'base64url');
    vault.records.set(record.id, { id: record.id, revision, hash: sha256(envelope), envelope });
  }
  vault.head = Buffer.from(head, 'base64url');
  vault.writes.set(writeId, { revision, head });
  return { revision };
}

/** One account's vault routes, kept in memory by the vault service's rules, and what an intruder could do to its rows. */
export async function newMemoryServer() {
  const keys = await importVaultKeys(createKeyring(createRecoveryKey()));
  let vault = emptyVault();

  async function answer(url, { method = 'GET', body }) {
    const { pathname, searchParams } = new URL(url, 'http://localhost');
    try {
      const subject = pathname.split('/')[3];
      return Response.json(method === 'GET' ? pull(vault, searchParams) : write(vault, JSON.parse(body), subject));
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      return Response.json({ code: error.code, message: error.message, ...error.details }, { status: error.status });
    }
  }

  const copyOf = (from) => ({ ...from, records: new Map(from.records), writes: new Map(from.writes) });
  const read = (id) => vault.records.get(id);
  const put = (row) => void vault.records.set(row.id, row);
  return {
    keys,
    /** A device with an empty cache, which has synced once. */
    async newDevice() {
      const device = await openDevice(profileOn(answer), {
        keys,
        guards: { fetchKeys: async () => keys, holdsSaves: async () => false },
      });
      await device.sync();
      return device;
    },
    read,
    put,
    drop: (id) => vault.records.delete(id),
    flipByte: (id, at) => put({ ...read(id), envelope: flipped(read(id).envelope, at) }),
    coverTracks: (id) => put({ ...read(id), hash: sha256(read(id).envelope) }),
    swap: (a, b) =>
      [
        { ...read(a), id: b },
        { ...read(b), id: a },
      ].forEach(put),
    flipHeadByte: (at) => (vault.head = flipped(vault.head, at)),
    dropHead: () => (vault.head = null),
    loseEverything: () => (vault = emptyVault()),
    /** Returns the function that puts the vault back as it is now. */
    backUp() {
      const saved = copyOf(vault);
      return () => (vault = copyOf(saved));
    },
  };
}
