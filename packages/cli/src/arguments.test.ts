import { afterEach, expect, it, vi } from 'vitest';
import { nodes } from './operator/commands/nodes.ts';
import { vpnNode } from './vpn-node/commands/vpn-node.ts';

const SERVER = 'http://127.0.0.1:1';
const NODE = ['add', '--location', 'Oslo', '--country', 'NO', '--address', '203.0.113.5', '--dns', '198.51.100.53'];

afterEach(() => vi.unstubAllEnvs());

// The token is never a valid one, so no case can get as far as this machine's network.
it.each([
  [[], /server’s address/],
  [['http://vault.test'], /must be https/],
  [['http://localhost.test'], /must be https/],
  [[SERVER, '--interface', 'a" accept'], /--interface/],
  [[SERVER, '--block', '192.0.2.0/24; flush ruleset'], /--block/],
  [[SERVER, '--grace', '0'], /--grace/],
  [[SERVER, '--token-file', '/no/such/file'], /Cannot read the file given as --token-file \(ENOENT\)/],
  [[SERVER], /^That is not a node token/],
])('vpn-node refuses %j', async (args, message) => {
  vi.stubEnv('HOLDFAST_NODE_TOKEN', 'cut-short');
  await expect(vpnNode.run(args)).rejects.toThrow(message);
});

it.each([
  [['add'], /--location.*--country.*--address.*--dns/],
  [[...NODE, '--port', 'high'], /^--port must/],
  [[...NODE, '--location', 'Oslo\u001b[2J'], /^--location must/],
  [['revoke', 'Oslo'], /takes one ID/],
  [['token'], /"nodes token" takes one ID/],
  [['remove'], /Use add, list, token or revoke/],
])('nodes refuses %j', async (args, message) => {
  await expect(nodes.run(args)).rejects.toThrow(message);
});
