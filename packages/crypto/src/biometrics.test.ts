import { hkdfSync } from 'node:crypto';
import { expect, it } from 'vitest';
import frozen from '../testing/biometrics-1.json' with { type: 'json' };
import {
  concat,
  deriveBiometricProof,
  fromBase64,
  importSealingKey,
  open,
  randomBytes,
  toBase64,
  unwrapAccountKey,
  unwrapWithBiometrics,
  wrapForBiometrics,
} from './index.ts';

const secrets = { prfOutput: fromBase64(frozen.prfOutput), share: fromBase64(frozen.share) };
const owner = { userId: frozen.userId, credentialId: frozen.credentialId };
const wrapped = fromBase64(frozen.wrappedKey);
const hkdf = (secret, label) => new Uint8Array(hkdfSync('sha256', secret, '', `holdfast/1/${label}`, 32));

it('opens the frozen wrapping, and derives the frozen proof', async () => {
  expect(toBase64(await unwrapWithBiometrics(secrets, owner, wrapped))).toBe(frozen.accountKey);
  expect(toBase64(await deriveBiometricProof(secrets.prfOutput))).toBe(frozen.proof);
});

it('is what the formats page describes', async () => {
  const key = await importSealingKey(hkdf(concat([secrets.prfOutput, secrets.share]), 'biometric-wrapping'));
  const opened = await open([key], ['account-key', 'biometric', owner.userId, owner.credentialId], wrapped);
  expect(toBase64(opened)).toBe(frozen.accountKey);
  expect(toBase64(hkdf(secrets.prfOutput, 'biometric-proof'))).toBe(frozen.proof);
});

it.each([
  ['another passkey’s output', { prfOutput: randomBytes(32) }, {}],
  ['the proof, which the server sees', { prfOutput: fromBase64(frozen.proof) }, {}],
  ['another share', { share: randomBytes(32) }, {}],
  ['no share', { share: new Uint8Array() }, {}],
  ['another account', {}, { userId: crypto.randomUUID() }],
  ['another credential', {}, { credentialId: 'b3RoZXI' }],
])('does not open with %s', async (_, otherSecrets, otherOwner) => {
  await expect(
    unwrapWithBiometrics({ ...secrets, ...otherSecrets }, { ...owner, ...otherOwner }, wrapped),
  ).rejects.toMatchObject({ code: 'damaged' });
});

it('does not open for another purpose', async () => {
  await expect(unwrapAccountKey('offline', concat([secrets.prfOutput, secrets.share]), wrapped)).rejects.toThrow();
});

it('refuses to wrap under a short output', async () => {
  const empty = { ...secrets, prfOutput: new Uint8Array() };
  await expect(wrapForBiometrics(empty, owner, randomBytes(32))).rejects.toMatchObject({ code: 'damaged' });
});
