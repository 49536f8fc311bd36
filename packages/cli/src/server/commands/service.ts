import os from 'node:os';
import path from 'node:path';
import { type Command, readArguments, UsageError } from '../../shared/command.ts';
import { systemdUnit } from '../systemd-unit.ts';
import { warn } from '../../shared/terminal.ts';
import { productRoot } from '../../product-root.ts';
import { readPart } from './start.ts';

function readWords([way = 'start', ...rest]: string[], isLan = false): string[] {
  if (way === 'start' && rest.length === 0) return isLan ? [way, '--lan'] : [way];
  if (way !== 'serve' || isLan)
    throw new UsageError('Use "holdfast service [start [--lan]]" or "holdfast service serve NAME".');
  return [way, readPart(rest)];
}

export const service: Command = {
  help: [
    ['service [start [--lan]] [--user]', 'Print a systemd unit that runs Holdfast with the present settings'],
    ['service serve NAME [--user]', 'Print one for a part. --user makes it for "systemctl --user"'],
  ],
  run(args) {
    const { values, positionals } = readArguments(args, { lan: { type: 'boolean' }, user: { type: 'boolean' } });
    const words = readWords(positionals, values.lan);
    const name = ['holdfast', ...(words[0] === 'serve' ? words.slice(1) : [])].join('-');
    const secretsFile = path.join(values.user ? path.join(os.homedir(), '.config') : '/etc', 'holdfast', `${name}.env`);
    const { text, leftOut } = systemdUnit({
      command: [process.execPath, path.join(productRoot, 'bin', 'holdfast.js'), ...words],
      env: process.env,
      user: values.user ? undefined : os.userInfo().username,
      secretsFile,
    });
    console.log(text);
    const [folder, systemctl] = values.user
      ? ['~/.config/systemd/user', 'systemctl --user']
      : ['/etc/systemd/system', 'sudo systemctl'];
    if (leftOut.length > 0)
      warn([
        `Anyone can read a unit, so put these in ${secretsFile}, as NAME=value with mode 600: ${leftOut.join(', ')}.`,
      ]);
    warn([`Save the unit as ${folder}/${name}.service, and run "${systemctl} enable --now ${name}".`]);
    return Promise.resolve();
  },
};
