import os from 'node:os';
import path from 'node:path';
import { systemdUnit } from '../systemd-unit.ts';
import { warn } from '../../shared/terminal.ts';
import { productRoot } from '../../product-root.ts';

function printUnit(name: string, args: string[], isForUser = false): void {
  const secretsFile = path.join(isForUser ? path.join(os.homedir(), '.config') : '/etc', 'holdfast', `${name}.env`);
  const { text, leftOut } = systemdUnit({
    command: [process.execPath, path.join(productRoot, 'bin', 'holdfast.js'), ...args],
    env: process.env,
    user: isForUser ? undefined : os.userInfo().username,
    secretsFile,
  });
  console.log(text);
  const [folder, systemctl] = isForUser
    ? ['~/.config/systemd/user', 'systemctl --user']
    : ['/etc/systemd/system', 'sudo systemctl'];
  if (leftOut.length > 0)
    warn([
      `Anyone can read a unit, so put these in ${secretsFile}, as NAME=value with mode 600: ${leftOut.join(', ')}.`,
    ]);
  warn([`Save the unit as ${folder}/${name}.service, and run "${systemctl} enable --now ${name}".`]);
}

export function printStartUnit({ lan, user }: { lan?: boolean; user?: boolean }): void {
  printUnit('holdfast', lan ? ['start', '--lan'] : ['start'], user);
}

export function printServeUnit(part: string, { user }: { user?: boolean }): void {
  printUnit(`holdfast-${part}`, ['serve', part], user);
}
