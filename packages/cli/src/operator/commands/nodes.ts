import { newNodeSchema, type NewVpnNode, vpnRoutes } from '@holdfast/contracts';
import { UsageError } from '../../shared/usage-error.ts';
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

interface AddFlags {
  location: string;
  country: string;
  address: string;
  dns: string;
  port: number;
  bandwidth?: number;
}

export async function add(options: AddFlags): Promise<void> {
  const { data: body, error } = newNodeSchema.safeParse({
    location: options.location,
    countryCode: options.country.toUpperCase(),
    ipAddress: options.address,
    port: options.port,
    dns: options.dns,
    bandwidth: options.bandwidth ?? null,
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

export async function list(): Promise<void> {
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

export async function replaceToken(id: string): Promise<void> {
  const { token } = await operatorApi()(vpnRoutes.replaceVpnNodeToken, { params: { id } });
  console.error(`This token of node ${id} replaces any earlier one, and is shown only this once.`);
  console.error('Start the node with it and the same data folder, and its users’ devices go on working.');
  console.log(token);
}

export async function revoke(id: string): Promise<void> {
  await operatorApi()(vpnRoutes.revokeVpnNode, { params: { id } });
  console.log(`Revoked node ${id}. Its connections have ended, and it stops at its next report.`);
}
