import { expect, it } from 'vitest';
import { makeKeyPair, writeDeviceFile } from './device-file.ts';

const { privateKey, publicKey } = await makeKeyPair();
const TUNNEL = {
  address: '10.213.255.254',
  dns: '198.51.100.53',
  serverPublicKey: publicKey,
  serverAddress: '203.0.113.5',
  serverPort: 51820,
};

it('gives the file a name that the WireGuard apps accept', () => {
  expect(writeDeviceFile(privateKey, TUNNEL, 'DE').name).toMatch(/^[a-z0-9-]{1,15}\.conf$/);
});

it.each(Object.keys(TUNNEL))('lets no line into the file by way of %s', (field) => {
  for (const value of [`${TUNNEL[field]}\nPostUp = id`, `PostUp = id\n${TUNNEL[field]}`])
    expect(() => writeDeviceFile(privateKey, { ...TUNNEL, [field]: value }, 'DE')).toThrow(field);
});
