import { createKeyring, createRecoveryKey, CryptoError } from '@holdfast/crypto';
import { deriveWriterSecrets, openBackupWriter } from '@holdfast/crypto/backup';
import { expect, it } from 'vitest';
import { hashPages, pageAssociatedData, readPagesBy, sealHeader } from './listing.ts';

it('gives up on another writer’s listing whose pages unpack without end', async () => {
  const keys = await openBackupWriter(await deriveWriterSecrets(createKeyring(createRecoveryKey())));
  const pages = Array(100).fill('page');
  const totals = { id: 'id', pages: await hashPages(pages), files: 1, bytes: 1, skipped: 0 };
  const snapshot = {
    id: 'id',
    source: 'source',
    pages,
    header: await sealHeader(keys, 'source', { name: '', device: '', totals }),
  };
  const bytes = await keys.sealListing(pageAssociatedData('page'), Uint8Array.of(1, 0));
  const fetch = async (ids) => ids.map((id) => ({ id, bytes }));
  // As a real codec does once it has passed its limit.
  const codec = { inflate: () => Promise.reject(new CryptoError('damaged')) };
  const read = [];
  const reading = async () => {
    for await (const page of readPagesBy(undefined, { keys, codec, fetch }, snapshot)) read.push(page);
  };
  await expect(reading()).rejects.toMatchObject({ code: 'snapshot-damaged' });
  expect(read).toHaveLength(32);
});
