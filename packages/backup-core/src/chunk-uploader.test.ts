import { setImmediate as nextTurn } from 'node:timers/promises';
import { backupRoutes } from '@holdfast/contracts';
import { expect, it, vi } from 'vitest';
import { hashOf, seededBytes } from '../testing/index.ts';
import { ChunkUploader } from './chunk-uploader.ts';
import { streamCodec } from './compression.ts';
import { readChunks } from './frames.ts';

/** Two of these fill a batch. */
const chunkNumbered = (n) => seededBytes(n, 4 * 1024 * 1024);
const idOf = (_, bytes) => Buffer.from(hashOf(bytes), 'hex').toString('base64url');

/** Seals nothing, and holds each upload until the test answers it. */
function heldUploader() {
  const [uploads, sealed] = [[], []];
  const api = async (route, { body, bytes }) =>
    route === backupRoutes.claimChunks
      ? { missing: body.ids }
      : new Promise((resolve, reject) => uploads.push({ bytes, resolve, reject }));
  const keys = { idOf, sealContents: (id, parts) => sealed.push(id) && parts };
  const uploader = new ChunkUploader({ api, keys, codec: streamCodec }, 'snapshot', '');
  const ids = [];
  async function addAll(count) {
    for (let n = 0; n < count; n++) ids.push(await uploader.add('contents', chunkNumbered(n)));
    await uploader.finish();
  }
  async function untilSealed(count) {
    await vi.waitUntil(() => sealed.length >= count, 30_000);
    await nextTurn();
  }
  return { uploader, uploads, ids, addAll, untilSealed };
}

it('makes its caller wait for a slow server, and leaves a body alone until it is answered', async () => {
  const { uploads, ids, addAll, untilSealed } = heldUploader();
  const adding = addAll(14);
  await untilSealed(6);
  expect([uploads.length, ids.length]).toEqual([2, 7]);

  const received = [];
  for (let batch = 0; batch < 7; batch++) {
    await untilSealed(Math.min(14, 6 + 2 * batch));
    const { bytes, resolve } = uploads[batch];
    received.push(...readChunks(bytes, 2).map((chunk) => [chunk.id, hashOf(chunk.bytes.subarray(1))]));
    resolve({});
  }
  await adding;
  expect(received).toEqual(ids.map((id, n) => [id, hashOf(chunkNumbered(n))]));
});

it('starts no upload after one has failed', async () => {
  const { uploader, uploads, addAll, untilSealed } = heldUploader();
  const adding = addAll(8);
  await untilSealed(6);
  uploads[0].reject(new Error('Refused'));
  await expect(adding).rejects.toThrow('Refused');
  uploads[1].resolve({});
  await uploader.waitUntilIdle();
  expect(uploads).toHaveLength(2);
});

it('puts no plaintext where a body was, since a request may go on reading it after an early answer', async () => {
  const bodies = [];
  const api = async (route, { body, bytes }) =>
    route === backupRoutes.claimChunks ? { missing: body.ids } : bodies.push(bytes);
  const keys = { idOf, sealContents: (_, parts) => parts.map(({ length }) => new Uint8Array(length)) };
  const uploader = new ChunkUploader({ api, keys, codec: streamCodec }, 'snapshot', '');
  for (let n = 0; n < 8; n++) {
    const chunk = chunkNumbered(n);
    await uploader.add('contents', chunk);
    const sample = chunk.subarray(1000, 1032);
    expect(bodies.filter(({ buffer }) => Buffer.from(buffer).includes(sample)).length).toBe(0);
    await uploader.waitUntilIdle();
  }
  expect(bodies).toHaveLength(4);
});
