import { expect, it } from 'vitest';
import {
  deriveOwnerSecrets,
  deriveWriterSecrets,
  openBackupReader,
  openBackupWriter,
  secretsOfCredential,
} from './backup.ts';
import { concat, fromBase64, toBase64, utf8 } from './bytes.ts';
import { createKey, createKeyring } from './keyring.ts';
import { deriveBytes } from './keys.ts';
import { createRecoveryKey } from './recovery-key.ts';

const contents = utf8('The only copy');
const asItIs = (bytes) => Promise.resolve(bytes);
const DAMAGED = { code: 'damaged' };

const withNewKey = ({ backup }) => ({ backup: { current: 2, keys: [...backup.keys, createKey(2)] } });
const authorOf = async (keyring, writer) => (await openBackupReader(keyring)).author(fromBase64(writer.wrappedSecret));

async function sealed() {
  const keyring = createKeyring(createRecoveryKey());
  const secrets = await deriveWriterSecrets(keyring);
  const writer = await openBackupWriter(secrets);
  const id = await writer.idOf('contents', contents);
  const chunk = concat(await writer.sealContents(id, [contents]));
  return { keyring, secrets, writer, id, chunk, author: await authorOf(keyring, writer) };
}

it('opens contents with the keyring, also under a retired key, and not with what a writer holds', async () => {
  const { keyring, secrets, writer, id, chunk } = await sealed();
  expect(await (await authorOf(withNewKey(keyring), writer)).openContents(id, chunk, asItIs)).toEqual(contents);

  for (const key of [secrets.ownSecret, secrets.common[0].listingKey, secrets.common[0].sourceKey]) {
    const posing = await (await openBackupReader({ backup: { keys: [{ id: 1, key }] } })).author(undefined);
    await expect(posing.openContents(id, chunk, () => expect.unreachable())).rejects.toMatchObject(DAMAGED);
  }
});

it('refuses any changed byte, and contents that a writer sealed under another’s id', async () => {
  const { writer, id, chunk, author } = await sealed();
  for (let at = 0; at < chunk.length; at += 7)
    await expect(author.openContents(id, chunk.with(at, chunk[at] ^ 1), asItIs), `byte ${at}`).rejects.toMatchObject({
      name: 'CryptoError',
    });
  await expect(
    author.openContents(id, concat(await writer.sealContents(id, [utf8('Junk')])), asItIs),
  ).rejects.toMatchObject(DAMAGED);
});

it('gives the same bytes another id for each account, backup key, writer and purpose', async () => {
  const [{ keyring, secrets, writer, id }, other] = [await sealed(), await sealed()];
  const secret = toBase64(await deriveBytes(fromBase64(keyring.backup.keys[0].key), 'backup-writer'));
  const released = { keyId: 1, publicKey: secrets.publicKey, secret };
  const idUnder = async (making) => (await openBackupWriter(await making)).idOf('contents', contents);
  const ids = [
    await idUnder(deriveOwnerSecrets(keyring)),
    await idUnder(secretsOfCredential(released, 'one token')),
    await idUnder(secretsOfCredential(released, 'another')),
    await idUnder({ ...secrets, ownSecret: secret }),
    await idUnder(deriveOwnerSecrets(withNewKey(keyring))),
    await idUnder(deriveWriterSecrets(keyring)),
    await writer.idOf('listing', contents),
    id,
    other.id,
  ];
  expect(new Set(ids).size).toBe(ids.length);
  expect([
    await idUnder(deriveOwnerSecrets(keyring)),
    await idUnder(secretsOfCredential(released, 'one token')),
  ]).toEqual(ids.slice(0, 2));
});

it('seals a listing so that no writer under a retired key opens it', async () => {
  const { keyring, writer: retired } = await sealed();
  const current = await openBackupWriter(await deriveOwnerSecrets(withNewKey(keyring)));
  const associatedData = ['backup-listing', 'id'];
  expect(await current.openListing(associatedData, await retired.sealListing(associatedData, contents))).toEqual(
    contents,
  );
  await expect(
    retired.openListing(associatedData, await current.sealListing(associatedData, contents)),
  ).rejects.toMatchObject({
    code: 'unknown-key',
  });
});
