import { afterEach, expect, it, onTestFinished, vi } from 'vitest';
import { removeFolder, tempFolder } from '../testing/index.ts';
import { createIdentitySigner, createIdentityVerifier } from './identity.ts';
import { openSecrets } from './secrets.ts';

const identity = { address: '192.0.2.1', caller: { userId: 'u', deviceId: 'd', plan: 'premium' } };

function install() {
  const folder = tempFolder();
  onTestFinished(() => removeFolder(folder));
  const secrets = openSecrets(folder);
  return { verifier: createIdentityVerifier(secrets, 'vault'), startGateway: () => createIdentitySigner(secrets) };
}

afterEach(() => vi.useRealTimers());

it('accepts the gateway’s token, even if the service started first', () => {
  const { verifier, startGateway } = install();
  expect(verifier.isReady()).toBe(false);
  expect(verifier.verify(startGateway()('vault', identity))).toMatchObject(identity);
  expect(verifier.isReady()).toBe(true);
});

it('refuses a token that is for another service, from another gateway, altered or expired', () => {
  const { verifier, startGateway } = install();
  const sign = startGateway();
  const token = sign('vault', identity);
  const otherClaims = sign('vault', { ...identity, address: 'other' }).split('.')[0];
  const refused = [
    sign('account', identity),
    install().startGateway()('vault', identity),
    `${otherClaims}.${token.split('.')[1]}`,
  ];
  for (const bad of [...refused, `${otherClaims}.`, '', 'a.b', undefined, [token]])
    expect(verifier.verify(bad)).toBeUndefined();
  vi.setSystemTime(Date.now() + 61_000);
  expect(verifier.verify(token)).toBeUndefined();
});

it('reuses a token only for the same claims, and never with less than 50 seconds to live', () => {
  const { verifier, startGateway } = install();
  const sign = startGateway();
  const start = Date.now();
  vi.setSystemTime(start);
  const token = sign('vault', identity);
  vi.setSystemTime(start + 9000);
  expect(sign('vault', structuredClone(identity))).toBe(token);
  const downgraded = { ...identity, caller: { ...identity.caller, plan: 'none' } };
  expect(verifier.verify(sign('vault', downgraded))).toMatchObject(downgraded);
  vi.setSystemTime(start + 10_001);
  expect(verifier.verify(sign('vault', identity)).expires).toBe(start + 70_001);
});

it('refuses a token that it has accepted before, once that is altered or has expired', () => {
  const { verifier, startGateway } = install();
  const token = startGateway()('vault', identity);
  expect(verifier.verify(token)).toMatchObject(identity);
  expect(verifier.verify(`${token.split('.')[0]}.${'A'.repeat(86)}`)).toBeUndefined();
  vi.setSystemTime(Date.now() + 61_000);
  expect(verifier.verify(token)).toBeUndefined();
});
