import fs from 'node:fs';
import path from 'node:path';
import { HoldfastError, nodeTokenSchema } from '@holdfast/contracts';
import { codeOf, countSetting, originSetting, readCommonSettings, StartupError } from '@holdfast/service-kit';
import { decodeText } from '@holdfast/text';
import * as z from 'zod';
import { type Command, readArguments, UsageError } from '../../shared/command.ts';
import { requireSecureUrl } from '../../shared/require-secure-url.ts';
import { networkOf } from '../firewall.ts';
import { type NodeOptions, runNode } from '../run-node.ts';
import { typedPath } from '../../shared/typed-path.ts';

const EXAMPLE = 'https://vault.example.com';

function readServerUrl(words: string[]): string {
  const { data: url } = originSetting(EXAMPLE).safeParse(words[0]);
  if (!url || words.length > 1)
    throw new UsageError(`Give the server’s address and nothing else, as in "holdfast vpn-node ${EXAMPLE}".`);
  return requireSecureUrl(url);
}

/** Never an argument, which every user of the host could read. */
function readToken(file: string | undefined): string {
  let token = process.env.HOLDFAST_NODE_TOKEN;
  try {
    if (file !== undefined) token = decodeText(fs.readFileSync(typedPath(file)));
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

function readOptions(args: string[]): NodeOptions {
  const { values, positionals } = readArguments(args, {
    'token-file': { type: 'string' },
    interface: { type: 'string', default: 'holdfast0' },
    block: { type: 'string', multiple: true, default: [] },
    grace: { type: 'string', default: '180' },
  });
  const serverUrl = readServerUrl(positionals);
  if (!/^[a-z][\w-]{0,14}$/i.test(values.interface))
    throw new UsageError('--interface must be a letter, then up to 14 letters, digits, - or _.');
  if (!z.array(z.cidrv4()).safeParse(values.block).success)
    throw new UsageError('--block must be an IPv4 network, such as 198.51.100.0/24.');
  const { data: graceSeconds } = countSetting(5, 3600).safeParse(values.grace);
  if (!graceSeconds) throw new UsageError('--grace must be a number of seconds, from 5 to 3600.');
  return {
    serverUrl,
    graceSeconds,
    token: readToken(values['token-file']),
    interfaceName: values.interface,
    blocked: values.block.map(networkOf),
    folder: path.join(readCommonSettings(process.env).dataDir, 'vpn-node'),
  };
}

export const vpnNode: Command = {
  help: [
    ['vpn-node SERVER_URL', 'Make this Linux host a VPN server, as root. It also takes:'],
    ['  --token-file FILE', '  Its token, unless HOLDFAST_NODE_TOKEN has it'],
    ['  --block NETWORK', '  Another network that devices must not reach'],
    ['  --grace SECONDS', '  How long to carry on without the server (180)'],
    ['  --interface NAME', '  The interface to make (holdfast0)'],
  ],
  async run(args) {
    const options = readOptions(args);
    if (process.platform !== 'linux') throw new StartupError('A VPN node runs only on Linux.');
    const stopping = new AbortController();
    // The listeners stay: under npm, one Ctrl-C arrives twice.
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'])
      process.on(signal, () => {
        stopping.abort();
      });
    await runNode(options, stopping.signal);
  },
};
