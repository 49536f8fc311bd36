import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { hasCode, HoldfastError } from '@holdfast/contracts';
import { codeOf, StartupError } from '@holdfast/service-kit/startup-error';

const PACKAGES = { ip: 'iproute2', nft: 'nftables', wg: 'wireguard-tools', 'wireguard-go': 'wireguard-go' };

/** Without a shell, and without this process's environment, which may hold the token. */
export async function run(program: keyof typeof PACKAGES, ...args: string[]): Promise<string> {
  const env = { PATH: `${process.env.PATH ?? '/usr/bin:/bin'}:/usr/sbin:/sbin` };
  try {
    return (await promisify(execFile)(program, args, { env, timeout: 20_000, maxBuffer: 2 ** 24 })).stdout;
  } catch (error) {
    if (codeOf(error) === 'ENOENT')
      throw new StartupError(`A VPN node needs the program ${program}. Install the package ${PACKAGES[program]}.`);
    const { stderr = '', stdout = '', signal } = error as { stderr?: string; stdout?: string; signal?: string };
    if (signal) throw new HoldfastError('program-ended', `${program} was ended by ${signal}.`);
    // wireguard-go complains on its standard output, under a banner.
    const cause = `${stderr}\n${stdout}`.split('\n').find((line) => /^\w/.test(line)) ?? 'it gave no reason';
    if (/not permitted|permission denied/i.test(cause))
      throw new StartupError(`A VPN node must run as root: ${program} was not permitted to change the network.`);
    throw new HoldfastError('program-failed', `${program} failed: ${cause}`);
  }
}

/** For a look at something that may not be there. A missing program or privilege still throws. */
export const tryRun: (...command: Parameters<typeof run>) => Promise<string | null> = (...command) =>
  run(...command).catch((error: unknown) => {
    if (hasCode(error, 'program-failed')) return null;
    throw error;
  });
