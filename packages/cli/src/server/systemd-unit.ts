import path from 'node:path';
import { type Environment, readCommonSettings } from '@holdfast/service-kit';
import { UsageError } from '../shared/usage-error.ts';

export interface UnitOptions {
  /** Node, the command's file, and the command's arguments. */
  command: readonly [node: string, script: string, ...args: string[]];
  env: Environment;
  /** The account to run as. Without one, the unit is for the user's own systemd. */
  user: string | undefined;
  /** Where settings that hold a secret belong. */
  secretsFile: string;
}

const SETTING = /^(HOLDFAST_\w+|PORT|HOST|(PUBLIC|DATABASE|NATS|SMTP)_URL|NODE_EXTRA_CA_CERTS)$/;
/** For commands and tests. No server reads them. */
const NOT_FOR_SERVERS = /^HOLDFAST_(PASSWORD|\w*PASSPHRASE|CONFIG_DIR|SERVER_URL|\w+_TOKEN|TEST_\w+)$/;
const PATH_SETTING = /_(DIR|FILE|RULES|CERTS)$/;

/** Any user of the computer can read a unit. */
const isSecret = ([name, value]: [string, string]) =>
  /(KEY|SECRET|PASSWORD)$/.test(name) || (name.endsWith('_URL') && /[@?]/.test(value));

/** One argument, in which systemd replaces nothing but `$`. */
function quote(word: string): string {
  const escaped = word
    .replace(/["\\]/g, '\\$&')
    .replace(/[^ -~\u0080-\uffff]/g, (control) => `\\x${control.charCodeAt(0).toString(16).padStart(2, '0')}`);
  return `"${escaped.replaceAll('%', '%%')}"`;
}

function needsLowPort(env: Environment, isLan: boolean): boolean {
  const { port, publicUrl } = readCommonSettings(env);
  const servesHttps = (isLan || !!env.HOLDFAST_TLS_CERT_FILE) && publicUrl.startsWith('https:');
  const httpsPort = [env.HOLDFAST_HTTPS_PORT, servesHttps && (new URL(publicUrl).port || '443')].find(Boolean);
  return [port, httpsPort].some((each) => each && Number(each) < 1024);
}

/** A unit that runs the command with the settings in `env`. `leftOut` names those that it would have exposed. */
export function systemdUnit({ command: [node, script, ...args], env, user, secretsFile }: UnitOptions) {
  if (/["'\\\p{Cc}]/u.test(node))
    throw new UsageError(`systemd runs no program whose path has a quote or a backslash. Move Node from ${node}.`);
  // The usual data folder depends on variables that a service is not given.
  const settings = Object.entries<string | undefined>({ ...env, HOLDFAST_DATA_DIR: readCommonSettings(env).dataDir })
    .filter(
      (entry): entry is [string, string] => !!entry[1] && SETTING.test(entry[0]) && !NOT_FOR_SERVERS.test(entry[0]),
    )
    .toSorted();
  const leftOut = settings.filter(isSecret).map(([name]) => name);
  const lines = [
    '[Unit]',
    `Description=Holdfast${args[0] === 'serve' ? ` ${args[1]}` : ''}`,
    ...(user
      ? ['Wants=network-online.target', 'After=network-online.target postgresql.service nats-server.service']
      : []),
    'StartLimitIntervalSec=0',
    '',
    '[Service]',
    ...(user ? [`User=${user}`] : []),
    `ExecStart=${[quote(node), quote(script).replaceAll('$', () => '$$'), ...args].join(' ')}`,
    ...settings
      .filter((setting) => !isSecret(setting))
      .map(
        ([name, value]) => `Environment=${quote(`${name}=${PATH_SETTING.test(name) ? path.resolve(value) : value}`)}`,
      ),
    // The file is required if it has settings to hold. Without DATABASE_URL, say, an empty database would be served.
    `EnvironmentFile=${leftOut.length > 0 ? '' : '-'}${secretsFile.replaceAll('%', '%%')}`,
    'Restart=on-failure',
    'RestartSec=5',
    `TimeoutStopSec=${90 + (Number(env.HOLDFAST_DRAIN_SECONDS) || 0)}`,
    'UMask=0077',
    'NoNewPrivileges=yes',
    ...(user && needsLowPort(env, args.includes('--lan')) ? ['AmbientCapabilities=CAP_NET_BIND_SERVICE'] : []),
    '',
    '[Install]',
    `WantedBy=${user ? 'multi-user' : 'default'}.target`,
  ];
  return { text: lines.join('\n'), leftOut };
}
