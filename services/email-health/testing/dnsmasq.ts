import fs from 'node:fs';
import path from 'node:path';
import { freePort, launch, removeFolder, requireProgram, tempFolder } from '@holdfast/service-kit/testing';

/** Lines of dnsmasq's configuration. */
export const txt = (name, ...chunks) => `txt-record=${name},${chunks.map((chunk) => `"${chunk}"`).join(',')}`;
export const mx = (name, target, priority = 10) => `mx-host=${name},${target},${priority}`;
export const cname = (name, target) => `cname=${name},${target}`;
export const host = (name, ...addresses) => `host-record=${name},${addresses.join(',')}`;

/**
 * A real resolver on loopback that knows only `records`, and asks no other. Any other name under `.org` does not
 * exist, and a question about anything else is refused. `server` is the value for HOLDFAST_DNS_SERVERS.
 */
export async function startDnsmasq(records = []) {
  const program = requireProgram('dnsmasq', 'dnsmasq-base', ['/usr/sbin']);
  const [folder, port] = [tempFolder(), await freePort()];
  const file = path.join(folder, 'dnsmasq.conf');
  const base = [`port=${port}`, 'listen-address=127.0.0.1', 'bind-interfaces', 'no-resolv', 'no-hosts', 'local=/org/'];

  function start(lines) {
    fs.writeFileSync(file, [...base, ...lines, ''].join('\n'));
    return launch(program, ['--no-daemon', '--log-queries', `--conf-file=${file}`]).waitFor(/started, version/);
  }

  let running = await start(records);
  return {
    server: `127.0.0.1:${port}`,
    /** Its log since it last started, which has every question. */
    log: () => running.output,
    /** Starts again on the same port, with these records in place of the last. */
    async serve(lines) {
      await running.stop();
      running = await start(lines);
    },
    kill: () => running.stop('SIGKILL'),
    async stop() {
      await running.stop();
      removeFolder(folder);
    },
  };
}
