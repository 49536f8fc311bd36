// format-1.json holds bytes that users have stored. It is never regenerated: a new format gets a new file.
import { createDecipheriv, createHash, hkdfSync } from 'node:crypto';
import { ready, server } from '@serenity-kit/opaque';
import { describe, expect, it } from 'vitest';
import vectors from '../testing/format-1.json' with { type: 'json' };
import * as holdfast from './index.ts';

const { fromBase64, toBase64 } = holdfast;
const HOLDERS = ['password', 'recovery', 'session'];
const { id: vaultId, keys: vaultKeys } = vectors.keyring.contents.vaults[0];

describe('this version', () => {
  async function signIn(password) {
    await ready;
    const { serverSetup, username: userIdentifier, record: registrationRecord } = vectors.opaque;
    const { request: startLoginRequest, finish } = await holdfast.startLogin(password);
    const { loginResponse } = server.startLogin({ serverSetup, userIdentifier, registrationRecord, startLoginRequest });
    const proved = finish({ suite: 1, response: loginResponse });
    return proved && toBase64(proved.exportKey);
  }

  it('derives the same export key from the password, however its letters are spelt', async () => {
    const { password } = vectors.opaque;
    for (const typed of [password, password.normalize('NFD'), ' P\u00e4ssfix 1 w\u00f6rd ']) {
      expect(await signIn(typed)).toBe(vectors.secrets.password);
    }
    for (const typed of [password.trim(), password.toLowerCase()]) expect(await signIn(typed)).toBeNull();
  });

  it.each(HOLDERS)('unwraps the account key held by the %s, and by nothing else', async (holder) => {
    const unwrapAs = (as) =>
      holdfast.unwrapAccountKey(
        as,
        fromBase64(vectors.secrets[holder]),
        fromBase64(vectors.wrappedAccountKeys[holder]),
      );
    expect(toBase64(await unwrapAs(holder))).toBe(vectors.accountKey);
    for (const other of HOLDERS.filter((name) => name !== holder))
      await expect(unwrapAs(other)).rejects.toMatchObject({ code: 'damaged' });
  });

  it('reads, writes and proves the recovery key', async () => {
    const key = fromBase64(vectors.secrets.recovery);
    expect(holdfast.formatRecoveryKey(key)).toBe(vectors.recovery.text);
    expect(holdfast.parseRecoveryKey(vectors.recovery.text)).toEqual(key);
    expect(toBase64(await holdfast.deriveRecoveryProof(key))).toBe(vectors.recovery.proof);
  });

  it('opens the keyring, only as the version that it is', async () => {
    const openAs = (version) =>
      holdfast.openKeyring(fromBase64(vectors.accountKey), version, fromBase64(vectors.keyring.envelope));
    expect(await openAs(2)).toEqual(vectors.keyring.contents);
    await expect(openAs(3)).rejects.toMatchObject({ code: 'damaged' });
  });

  it('opens the records, under retired keys too, and finds the root in the head', async () => {
    const keys = await holdfast.importVaultKeys(vectors.keyring.contents);
    const entries = [];
    for (const { id, revision, envelope, text } of vectors.records) {
      expect(
        holdfast.fromUtf8(await holdfast.open(keys.all, ['record', vaultId, id, revision], fromBase64(envelope))),
      ).toBe(text);
      entries.push({ id, revision, hash: await holdfast.sha256(fromBase64(envelope)) });
    }
    const head = await holdfast.openHead(keys, vectors.head.contents.revision, fromBase64(vectors.head.envelope));
    expect(head).toEqual(vectors.head.contents);
    expect([await holdfast.treeRoot([]), await holdfast.treeRoot(entries)]).toEqual([vectors.emptyRoot, head.root]);
  });
});

describe('a reader written from docs/developer/formats.md, sharing no code with this package,', () => {
  const bytes = (text) => Buffer.from(text, 'base64url');
  const sha256 = (...parts) => createHash('sha256').update(Buffer.concat(parts)).digest();
  const derive = (secret, label) => Buffer.from(hkdfSync('sha256', bytes(secret), '', `holdfast/1/${label}`, 32));

  function open(keyById, associatedData, text) {
    const envelope = bytes(text);
    expect([envelope[0], envelope[1]]).toEqual([1, 1]);
    function decrypt(key, sealed) {
      const cipher = createDecipheriv('aes-256-gcm', key, sealed.subarray(0, 12)).setAuthTag(sealed.subarray(-16));
      cipher.setAAD(
        Buffer.concat([envelope.subarray(0, 6), Buffer.from(JSON.stringify(['holdfast', ...associatedData]))]),
      );
      return Buffer.concat([cipher.update(sealed.subarray(12, -16)), cipher.final()]);
    }
    const padded = decrypt(decrypt(keyById[envelope.readUInt32BE(2)], envelope.subarray(6, 66)), envelope.subarray(66));
    return padded.subarray(4, 4 + padded.readUInt32BE(0));
  }

  it('opens everything', () => {
    for (const holder of HOLDERS) {
      const key = derive(vectors.secrets[holder], `${holder}-wrapping`);
      expect(open([key], ['account-key', holder], vectors.wrappedAccountKeys[holder])).toEqual(
        bytes(vectors.accountKey),
      );
    }
    expect(derive(vectors.secrets.recovery, 'recovery-proof')).toEqual(bytes(vectors.recovery.proof));
    const { keyring, head } = vectors;
    expect(JSON.parse(open([derive(vectors.accountKey, 'keyring')], ['keyring', 2], keyring.envelope))).toEqual(
      keyring.contents,
    );
    const keys = Object.fromEntries(vaultKeys.map(({ id, key }) => [id, bytes(key)]));
    expect(JSON.parse(open(keys, ['head', vaultId, head.contents.revision], head.envelope))).toEqual(head.contents);
    for (const { id, revision, envelope, text } of vectors.records) {
      expect(open(keys, ['record', vaultId, id, revision], envelope).toString()).toBe(text);
    }
  });

  it('finds the same root', () => {
    const leaves = vectors.records
      .map(
        ({ id, revision, envelope }) =>
          id.replaceAll('-', '') + revision.toString(16).padStart(16, '0') + sha256(bytes(envelope)).toString('hex'),
      )
      .sort()
      .map((hex) => Buffer.from(hex, 'hex'));
    const buckets = Array.from({ length: 256 }, (_, first) =>
      sha256(Buffer.of(0), ...leaves.filter((leaf) => leaf[0] === first)),
    );
    expect(sha256(Buffer.of(1), ...buckets)).toEqual(bytes(vectors.head.contents.root));
  });
});
