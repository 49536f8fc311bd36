import { freePort, launch, removeFolder, requireProgram, tempFolder } from './processes.ts';

export const natsProgram = () => requireProgram('nats-server', 'nats-server', ['/usr/sbin']);

export async function startNats() {
  const [program, folder, port] = [natsProgram(), tempFolder(), await freePort()];
  const args = ['--addr', '127.0.0.1', '--port', String(port), '--jetstream', '--store_dir', folder];
  const start = () => launch(program, args).waitFor(/Server is ready/);
  let server = await start();
  return {
    url: `nats://127.0.0.1:${port}`,
    kill: () => server.stop('SIGKILL'),
    async revive() {
      server = await start();
    },
    async stop() {
      await server.stop();
      removeFolder(folder);
    },
  };
}
