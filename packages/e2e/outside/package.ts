/** Holdfast as a team outside the checkout has it: the packed package, Node and npm. */
import path from 'node:path';
import { freePort, launch, newDataDir, removeFolder, tempFolder } from '@holdfast/service-kit/testing';
import { cleanEnvironment } from '../support/checkout.ts';
import { ROOT } from '../support/stack.ts';

const QUICK_NPM = {
  npm_config_audit: 'false',
  npm_config_fund: 'false',
  npm_config_prefer_offline: 'true',
  npm_config_update_notifier: 'false',
};

async function outputOf(running) {
  const code = await running.exited;
  if (code !== 0) throw new Error(`A command ended with ${code}:\n${running.output}`);
  return running.output;
}

/** Packs Holdfast into `top` and installs it in `folder`. Resolves to the command's file. */
export async function installPackage(top, folder) {
  const npm = (cwd, ...args) => outputOf(launch('npm', args, { cwd, env: { ...cleanEnvironment(), ...QUICK_NPM } }));
  const [tarball] = /^holdfast-.*\.tgz$/m.exec(await npm(ROOT, 'pack', '--silent', '--pack-destination', top));
  await npm(top, 'install', '--global', '--prefix', folder, `./${tarball}`);
  return path.join(folder, 'bin/holdfast');
}

/** A temporary folder, `top`, in which command lines find the installed `holdfast`. `remove` stops all that it started. */
export async function openOutside() {
  const top = tempFolder();
  const command = await installPackage(top, path.join(top, 'installed')).catch((error) => {
    removeFolder(top);
    throw error;
  });
  const base = { ...cleanEnvironment(), ...QUICK_NPM };
  base.PATH = [path.dirname(command), base.PATH].join(path.delimiter);
  const [alive, dataDirs] = [new Set(), []];

  /** Starts a shell script in a process group of its own, so that `stop` also reaches what npm starts. */
  function start(script, { cwd = top, env } = {}) {
    const running = launch('sh', ['-ec', script], { cwd, env: { ...base, ...env }, detached: true });
    alive.add(running);
    void running.exited.then(() => alive.delete(running));
    running.stop = (signal = 'SIGTERM') => {
      if (alive.has(running)) process.kill(-running.pid, signal);
      return running.exited;
    };
    return running;
  }

  /** Resolves to a script's output, or rejects with it. */
  const run = (script, options) => outputOf(start(script, options));

  return {
    top,
    start,
    run,
    /** An embedded server from the package. `operator` runs a script with the server's settings. */
    async startServer(settings = {}) {
      const env = { PORT: String(await freePort()), HOLDFAST_DATA_DIR: newDataDir(), ...settings };
      dataDirs.push(env.HOLDFAST_DATA_DIR);
      const running = await start('exec holdfast start', { env }).waitFor(/is running at/);
      return { url: `http://localhost:${env.PORT}`, env, running, operator: (script) => run(script, { env }) };
    },
    async remove() {
      await Promise.all([...alive].map((running) => running.stop('SIGKILL')));
      for (const folder of [top, ...dataDirs]) removeFolder(folder);
    },
  };
}
