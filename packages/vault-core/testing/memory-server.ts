import { createHash } from 'node:crypto';
import { ApiError, BYTES_TYPE, LIMITS } from '@holdfast/contracts';
import { createKeyring, createRecoveryKey, importVaultKeys } from '@holdfast/crypto';
import { openDevice, profileOn } from './device.ts';

// Far below the real service's, so that small vaults come in pages too.
const PAGE_RECORDS = 25;

const sha256 = (bytes) => createHash('sha256').update(bytes).digest();
const text = (bytes) => bytes?.toString('base64url') ?? null;
const asText = (row) => ({ ...row, hash: text(row.hash), envelope: text(row.envelope) });
const emptyVault = () => ({ revision: 0, head: null, index: null, records: new Map(), writes: new Map() });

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
    records: found.slice(0, PAGE_RECORDS).map(asText),
    more: found.length > PAGE_RECORDS,
    indexRevision: vault.index?.revision ?? null,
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
    if (envelope.length <= LIMITS.tombstoneBytes) vault.index = null;
  }
  vault.head = Buffer.from(head, 'base64url');
  vault.writes.set(writeId, { revision, head });
  return { revision };
}

function found(value) {
  if (!value) throw new ApiError('not-found');
  return value;
}

function serveIndex(vault, method, query, bytes) {
  if (method === 'GET') return new Response(found(vault.index).bytes, { headers: { 'content-type': BYTES_TYPE } });
  if (Number(query.get('revision')) !== vault.revision) throw new ApiError('stale-revision');
  vault.index = { revision: vault.revision, bytes };
  return Response.json({ success: true });
}

/** One account's vault routes, kept in memory by the vault service's rules, and what an intruder could do to its rows. */
export async function newMemoryServer(engineOptions = {}) {
  const keys = await importVaultKeys(createKeyring(createRecoveryKey()));
  let vault = emptyVault();

  async function answer(url, { method = 'GET', body }) {
    const { pathname, searchParams } = new URL(url, 'http://localhost');
    try {
      if (pathname === '/api/vault-index') return serveIndex(vault, method, searchParams, body);
      const subject = pathname.split('/')[3];
      if (method === 'GET' && subject) return Response.json(asText(found(vault.records.get(subject))));
      return Response.json(method === 'GET' ? pull(vault, searchParams) : write(vault, JSON.parse(body), subject));
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      return Response.json({ code: error.code, message: error.message, ...error.details }, { status: error.status });
    }
  }

  const guards = { fetchKeys: async () => keys, holdsSaves: async () => false };
  const unsyncedDevice = () => openDevice(profileOn(answer), { keys, guards, engineOptions });
  const copyOf = (from) => ({ ...from, records: new Map(from.records), writes: new Map(from.writes) });
  const read = (id) => vault.records.get(id);
  const put = (row) => void vault.records.set(row.id, row);
  return {
    keys,
    unsyncedDevice,
    /** A device with an empty cache, which has synced once. */
    async newDevice() {
      const device = await unsyncedDevice();
      await device.sync();
      return device;
    },
    read,
    put,
    readIndex: () => vault.index,
    putIndex: (index) => void (vault.index = index),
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
    dropVault: () => (vault = emptyVault()),
    /** Returns the function that puts the vault back as it is now. */
    backUp() {
      const saved = copyOf(vault);
      return () => (vault = copyOf(saved));
    },
  };
}
