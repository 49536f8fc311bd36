import { expect, it } from 'vitest';
import { readDnsSettings } from './settings.ts';

const read = (value) => readDnsSettings({ HOLDFAST_DNS_SERVERS: value }, false).servers;

it('reads a list of resolvers', () => {
  expect(read('192.0.2.1, 192.0.2.2:5353,::1,[::1]:54')).toEqual(['192.0.2.1', '192.0.2.2:5353', '::1', '[::1]:54']);
  expect(read('')).toBeUndefined();
});

it.each(['dns.example.test', '192.0.2.1:0', '192.0.2.1:70000', '192.0.2.1,', '192.0.2', '[192.0.2.1]:53'])(
  'refuses %s',
  (value) => {
    expect(() => read(value)).toThrow(/HOLDFAST_DNS_SERVERS must be IP addresses/);
  },
);
