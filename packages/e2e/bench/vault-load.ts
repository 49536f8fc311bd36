/** Accounts on a distributed stack, and wrk to read and write their vaults. */
import { createHash, randomBytes, randomUUID } from 'node:crypto';
import { fileURLToPath } from 'node:url';
import { launch, requireProgram } from '@holdfast/service-kit/testing';
import { expect } from '@playwright/test';
import { meter } from './usage.ts';

const CONNECTIONS = 16;
const SCRIPT = fileURLToPath(new URL('vault-load.lua', import.meta.url));

// The server cannot tell these from sealed ones of the same size.
const [head, envelope] = [randomBytes(400), randomBytes(620)].map((bytes) => bytes.toString('base64url'));
const hashOf = (sealed) => createHash('sha256').update(sealed, 'base64url').digest('base64url');

/** `contracts` and `newAccount` are those of the version that `stack` runs. */
export async function prepareVaultLoad(stack, { contracts: { vaultRoutes }, newAccount }) {
  const stateOf = ({ profile }) => profile.api(vaultRoutes.pullVault, { query: { since: 1e9 } });

  async function write(device) {
    const { revision: baseRevision, head: base } = await stateOf(device);
    const records = [{ id: randomUUID(), envelope }];
    const body = { writeId: randomUUID(), baseRevision, baseHead: base && hashOf(base), head, records };
    await device.profile.api(vaultRoutes.writeVault, { body });
  }

  const devices = [];
  while (devices.length < CONNECTIONS) devices.push(await newAccount(stack.url));
  for (const device of devices) await write(device);

  /** `kind` is `read` or `write`. Processor times are for each request. */
  async function run(kind, seconds) {
    const args = [kind, head, hashOf(head), envelope];
    for (const device of devices) args.push((await stateOf(device)).revision, device.profile.cookie);
    const options = ['-t', CONNECTIONS, '-c', CONNECTIONS, '-d', seconds, '-s', SCRIPT];
    const { gateway, vault } = stack.running;
    const used = meter({ gateway: [gateway.pid], vault: [vault.pid], Postgres: [stack.postgres.pid()] });
    const url = `http://127.0.0.1:${stack.port}`;
    const wrk = launch(requireProgram('wrk', 'wrk'), [...options, url, '--', ...args].map(String));
    await wrk.exited;
    const result = JSON.parse(/RESULT (.*)/.exec(wrk.output)[1]);
    expect(result.failures).toBe(0);
    return {
      'a second': Math.round(result.requests / result.seconds),
      'p99 ms': Math.round(result.p99),
      ...used(result.requests),
    };
  }

  return { devices, write, run };
}
