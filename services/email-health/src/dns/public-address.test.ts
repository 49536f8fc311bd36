import { expect, it } from 'vitest';
import { isPublicAddress } from './public-address.ts';

it.each(
  `0.0.0.0 0.1.2.3 10.0.0.1 100.64.0.1 127.0.0.1 127.255.255.254 169.254.0.1 172.16.0.1 172.31.255.255 192.0.0.1 192.0.2.1
  192.168.1.1 198.18.0.1 198.51.100.1 203.0.113.1 224.0.0.1 240.0.0.1 255.255.255.255 :: ::1 ::7f00:1 ::ffff:127.0.0.1
  ::ffff:a00:1 ::ffff:11.0.0.1 64:ff9b::a00:1 100::1 2001::1 2001:db8::1 2002:a00:1:: 3fff::1 4000::1 fc00::1 fd12::1 fe80::1
  fe80::1%eth0 fec0::1 ff02::1 2130706433 0x7f.1 011.0.0.1 example.test`.split(/\s+/),
)('refuses %s', (address) => {
  expect(isPublicAddress(address)).toBe(false);
});

it.each(['11.0.0.1', '100.128.0.1', '172.15.255.255', '172.32.0.1', '2600::1', '2a00::1'])('allows %s', (address) => {
  expect(isPublicAddress(address)).toBe(true);
});
