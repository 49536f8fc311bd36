import { removeFolder, tempFolder } from '@holdfast/service-kit/testing';
import { PASSWORD } from './client.ts';
import { holdfast } from './stack.ts';

const folders = [];
process.on('exit', () => folders.forEach(removeFolder));

/** The built command on a computer of its own. Change `env` or `cwd` to change what later runs are given. */
export function newCommand(settings = {}) {
  const configDir = tempFolder();
  folders.push(configDir);
  const command = {
    configDir,
    env: { HOLDFAST_CONFIG_DIR: configDir, HOLDFAST_PASSWORD: PASSWORD, ...settings },
    start: (...args) => holdfast(args, command.env, { cwd: command.cwd }),
    async run(...args) {
      const running = command.start(...args);
      return { code: await running.exited, output: running.output };
    },
  };
  return command;
}

export async function signedInCommand(url, username) {
  const command = newCommand();
  const { code, output } = await command.run('login', username, '--server', url);
  if (code !== 0) throw new Error(`The command did not sign in: ${output}`);
  return command;
}

/** Matches a run that exited with `code` and printed `text`. */
export const exitedWith = (code, text) => ({
  code,
  output: { asymmetricMatch: (output) => output.includes(text), text },
});
