import { expect, it } from 'vitest';
import { deriveWriterSecrets, openBackupReader, openBackupWriter } from './backup.ts';
import { concat, utf8 } from './bytes.ts';
import { createKeyring } from './keyring.ts';
import { createRecoveryKey } from './recovery-key.ts';

const contents = utf8('The only copy');
const asItIs = (bytes) => Promise.resolve(bytes);
const DAMAGED = { code: 'damaged' };

async function sealed() {
  const keyring = createKeyring(createRecoveryKey());
  const secrets = await deriveWriterSecrets(keyring);
  const writer = await openBackupWriter(secrets);
  const id = await writer.idOf('contents', contents);
  return {
    keyring,
    secrets,
    writer,
    id,
    chunk: concat(await writer.sealContents(id, [contents])),
    reader: await openBackupReader(keyring),
  };
}

it('opens contents with the keyring, also under a retired key, and not with what a writer holds', async () => {
  const { keyring, secrets, id, chunk } = await sealed();
  const rotated = { backup: { current: 2, keys: [...keyring.backup.keys, { id: 2, key: 'A'.repeat(43) }] } };
  expect(await (await openBackupReader(rotated)).openContents(id, chunk, asItIs)).toEqual(contents);

  const posing = await openBackupReader({ backup: { keys: [{ id: 1, key: secrets.secret }] } });
  await expect(posing.openContents(id, chunk, asItIs)).rejects.toMatchObject(DAMAGED);
});

it('refuses any changed byte, and contents that a writer sealed under another’s id', async () => {
  const { writer, id, chunk, reader } = await sealed();
  for (let at = 0; at < chunk.length; at += 7)
    await expect(reader.openContents(id, chunk.with(at, chunk[at] ^ 1), asItIs), `byte ${at}`).rejects.toMatchObject({
      name: 'CryptoError',
    });
  await expect(
    reader.openContents(id, concat(await writer.sealContents(id, [utf8('Junk')])), asItIs),
  ).rejects.toMatchObject(DAMAGED);
});

it('gives the same bytes another id in each account, and for each purpose', async () => {
  const [one, other] = [await sealed(), await sealed()];
  expect(new Set([one.id, other.id, await one.writer.idOf('listing', contents)]).size).toBe(3);
});
