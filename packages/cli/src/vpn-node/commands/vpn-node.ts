import fs from 'node:fs';
import path from 'node:path';
import { HoldfastError, nodeTokenSchema } from '@holdfast/contracts';
import { codeOf, originSetting, readCommonSettings, StartupError } from '@holdfast/service-kit';
import { decodeText } from '@holdfast/text';
import { UsageError } from '../../shared/usage-error.ts';
import { requireSecureUrl } from '../../shared/require-secure-url.ts';
import { networkOf } from '../firewall.ts';
import { type NodeOptions, runNode } from '../run-node.ts';
import { resolveUserPath } from '../../shared/user-path.ts';

const EXAMPLE = 'https://vault.example.com';

interface VpnNodeFlags {
  tokenFile?: string;
  interface: string;
  block?: string[];
  grace: number;
}

function readServerUrl(text: string): string {
  const { data: url } = originSetting(EXAMPLE).safeParse(text);
  if (!url) throw new UsageError(`Give the server’s address, as in "holdfast vpn-node ${EXAMPLE}".`);
  return requireSecureUrl(url);
}

/** Never an argument, which every user of the host could read. */
function readToken(file: string | undefined): string {
  let token = process.env.HOLDFAST_NODE_TOKEN;
  try {
    if (file !== undefined) token = decodeText(fs.readFileSync(resolveUserPath(file)));
  } catch (error) {
    if (error instanceof HoldfastError) throw new UsageError(`Save the token file as UTF-8. ${error.message}`);
    // Not named, in case the token was given in place of its file.
    throw new StartupError(`Cannot read the file given as --token-file (${codeOf(error)}).`);
  }
  if (!token)
    throw new UsageError('Give --token-file or set HOLDFAST_NODE_TOKEN. "holdfast nodes add" issues a token.');
  if (!nodeTokenSchema.safeParse(token.trim()).success)
    throw new UsageError('That is not a node token. Use the 43 characters that "holdfast nodes add" printed.');
  return token.trim();
}

export async function vpnNode(serverUrl: string, flags: VpnNodeFlags): Promise<void> {
  const options: NodeOptions = {
    serverUrl: readServerUrl(serverUrl),
    graceSeconds: flags.grace,
    token: readToken(flags.tokenFile),
    interfaceName: flags.interface,
    blocked: (flags.block ?? []).map(networkOf),
    folder: path.join(readCommonSettings(process.env).dataDir, 'vpn-node'),
  };
  if (process.platform !== 'linux') throw new StartupError('A VPN node runs only on Linux.');
  const stopping = new AbortController();
  // The listeners stay: under npm, one Ctrl-C arrives twice.
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'])
    process.on(signal, () => {
      stopping.abort();
    });
  await runNode(options, stopping.signal);
}
