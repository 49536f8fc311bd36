import { idSchema, newNodeSchema, type NewVpnNode, vpnRoutes } from '@holdfast/contracts';
import { type Command, readArguments, UsageError } from '../../shared/command.ts';
import { operatorApi } from '../api.ts';
import { printable, printTable, utc } from '../../shared/terminal.ts';

const EXPECTED: Record<keyof NewVpnNode, string> = {
  location: '--location must be one line of 1 to 100 characters, such as Frankfurt.',
  countryCode: '--country must be a two-letter code, such as DE.',
  ipAddress: '--address must be the IPv4 address at which devices reach the node.',
  port: '--port must be a whole number from 1 to 65535.',
  dns: '--dns must be the IPv4 address of a public resolver, for devices to use.',
  bandwidth: '--bandwidth must be a whole number of Mbps, from 1 to 1000000.',
};

async function add(args: string[]): Promise<void> {
  const text = { type: 'string' } as const;
  const options = { location: text, country: text, address: text, dns: text, port: text, bandwidth: text };
  const { values, positionals } = readArguments(args, options);
  if (positionals.length > 0) throw new UsageError('Put a location that has spaces in quotation marks.');
  const { data: body, error } = newNodeSchema.safeParse({
    location: values.location,
    countryCode: values.country?.toUpperCase(),
    ipAddress: values.address,
    port: Number(values.port ?? 51820),
    dns: values.dns,
    bandwidth: values.bandwidth === undefined ? null : Number(values.bandwidth),
  });
  if (error) {
    const faults = error.issues.map(({ path }) => EXPECTED[path[0] as keyof NewVpnNode]);
    throw new UsageError([...new Set(faults)].join(' '));
  }
  const { id, token } = await operatorApi()(vpnRoutes.addVpnNode, { body });
  // The token alone goes to standard output, so that it can be sent straight to a file.
  console.error(printable(`Added "${body.location}" as node ${id}. Its token is shown only this once.`));
  console.error(`On the node, open UDP port ${body.port} and run: holdfast vpn-node SERVER_URL --token-file FILE`);
  console.log(token);
}

async function list(args: string[]): Promise<void> {
  const [word] = readArguments(args, {}).positionals;
  if (word !== undefined) throw new UsageError(`"${word}" is not an action on nodes. Use add, list, token or revoke.`);
  const found = await operatorApi()(vpnRoutes.listVpnNodes, {});
  if (found.length === 0) {
    console.log('There are no VPN nodes.');
    return;
  }
  printTable(
    ['ID', 'LOCATION', 'ADDRESS', 'DNS', 'STATE', 'CONNECTIONS', 'REPORTED (UTC)'],
    found.map((node) => [
      node.id,
      `${node.location}, ${node.countryCode}`,
      `${node.ipAddress}:${node.port}`,
      node.dns,
      node.state,
      String(node.connections),
      utc(node.reportedAt),
    ]),
  );
}

function oneId(action: string, args: string[]): string {
  const [id = '', ...more] = readArguments(args, {}).positionals;
  if (!idSchema.safeParse(id).success || more.length > 0)
    throw new UsageError(`"nodes ${action}" takes one ID, as "holdfast nodes" lists it.`);
  return id;
}

async function replaceToken(args: string[]): Promise<void> {
  const id = oneId('token', args);
  const { token } = await operatorApi()(vpnRoutes.replaceVpnNodeToken, { params: { id } });
  console.error(`This token of node ${id} replaces any earlier one, and is shown only this once.`);
  console.error('Start the node with it and the same data folder, and its users’ devices go on working.');
  console.log(token);
}

async function revoke(args: string[]): Promise<void> {
  const id = oneId('revoke', args);
  await operatorApi()(vpnRoutes.revokeVpnNode, { params: { id } });
  console.log(`Revoked node ${id}. Its connections have ended, and it stops at its next report.`);
}

export const nodes: Command = {
  help: [
    ['nodes add', 'Issue the token of a new VPN node. It takes:'],
    ['  --location NAME --country XX', '  Where it is'],
    ['  --address IP [--port N]', '  Where devices reach it (port 51820)'],
    ['  --dns IP', '  The public resolver that devices use'],
    ['  [--bandwidth MBPS]', '  The speed of its link, to show to users'],
    ['nodes list', 'List the VPN nodes'],
    ['nodes token ID', 'Replace a node’s token, and keep its users’ devices'],
    ['nodes revoke ID', 'Revoke a node for good'],
  ],
  async run(args) {
    const [action, ...rest] = args;
    if (action === 'add') await add(rest);
    else if (action === 'token') await replaceToken(rest);
    else if (action === 'revoke') await revoke(rest);
    else await list(action === 'list' ? rest : args);
  },
};
