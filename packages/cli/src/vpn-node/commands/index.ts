import type { Command } from '@commander-js/extra-typings';
import * as z from 'zod';
import { lazyAction } from '../../shared/lazy-action.ts';
import { matching, repeated, wholeNumber } from '../../shared/parsers.ts';

const interfaceName = matching(
  /^[a-z][\w-]{0,14}$/i,
  '--interface must be a letter, then up to 14 letters, digits, - or _.',
);
const network = matching(z.cidrv4(), '--block must be an IPv4 network, such as 198.51.100.0/24.');

export function addVpnNodeCommand(program: Command): void {
  program
    .command('vpn-node')
    .description('Make this Linux host a VPN server, as root')
    .argument('<server-url>', 'The Holdfast server’s address, such as https://vault.example.com')
    .option('--token-file <file>', 'The token from "holdfast nodes add", unless HOLDFAST_NODE_TOKEN has it')
    .option('--block <network>', 'Another network that devices must not reach. May be repeated', repeated(network))
    .option('--grace <seconds>', 'How long to carry on without the server', wholeNumber('--grace', 5, 3600), 180)
    .option('--interface <name>', 'The network interface to make', interfaceName, 'holdfast0')
    .action(lazyAction(async () => (await import('./vpn-node.ts')).vpnNode));
}
