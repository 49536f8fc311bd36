import path from 'node:path';
import { expect, it } from 'vitest';
import { systemdUnit } from './systemd-unit.ts';

function unit({ env, args = ['start'], ...options } = {}) {
  const { text, leftOut } = systemdUnit({
    command: ['/usr/bin/node', '/opt/holdfast.js', ...args],
    env: { HOLDFAST_DATA_DIR: '/srv/data', ...env },
    user: 'ada',
    secretsFile: '/etc/holdfast/holdfast.env',
    ...options,
  });
  return { text, lines: text.split('\n'), leftOut };
}

it('keeps paths and values as text', () => {
  const { lines } = unit({
    command: ['/my node/100%/node', '/a b/%h/$HOME/"q"/holdfast.js', 'start', '--lan'],
    env: { HOLDFAST_MAIL_FROM: '5% "off"\nUser=root\\' },
  });
  expect(lines).toContain(String.raw`ExecStart="/my node/100%%/node" "/a b/%%h/$$HOME/\"q\"/holdfast.js" start --lan`);
  expect(lines).toContain(String.raw`Environment="HOLDFAST_MAIL_FROM=5%% \"off\"\x0aUser=root\\"`);
});

it('names the data folder, and makes paths absolute', () => {
  const { lines } = unit({ env: { HOLDFAST_DATA_DIR: 'data', HOLDFAST_TLS_KEY_FILE: 'key.pem', EDITOR: 'vi' } });
  expect(lines.filter((line) => line.startsWith('Environment='))).toEqual([
    `Environment="HOLDFAST_DATA_DIR=${path.resolve('data')}"`,
    `Environment="HOLDFAST_TLS_KEY_FILE=${path.resolve('key.pem')}"`,
  ]);
});

it('leaves secrets to a file, without which it does not start', () => {
  const secrets = { DATABASE_URL: 'postgres://a:hush@db/a', HOLDFAST_HIBP_KEY: 'hush', SMTP_URL: 'smtp://a:hush@mx' };
  const { text, lines, leftOut } = unit({
    env: { ...secrets, HOLDFAST_PASSWORD: 'hush', HOLDFAST_NODE_TOKEN: 'hush' },
  });
  expect(text).not.toContain('hush');
  expect(leftOut).toEqual(Object.keys(secrets));
  expect(lines).toContain('EnvironmentFile=/etc/holdfast/holdfast.env');
  expect(unit().lines).toContain('EnvironmentFile=-/etc/holdfast/holdfast.env');
});

it.each([
  [{}, ['start', '--lan'], false],
  [{ PUBLIC_URL: 'https://vault.example.com' }, ['start'], false],
  [{ PUBLIC_URL: 'https://vault.local' }, ['start', '--lan'], true],
  [{ PUBLIC_URL: 'https://vault.example.com', HOLDFAST_TLS_CERT_FILE: '/c' }, ['serve', 'gateway'], true],
  [{ PORT: '80' }, ['start'], true],
])('may take a low port only if it has one: %o %o', (env, args, isAllowed) => {
  expect(unit({ env, args }).text.includes('CAP_NET_BIND_SERVICE')).toBe(isAllowed);
});

it('refuses a Node that systemd would not run', () => {
  expect(() => unit({ command: ["/home/o'brien/node", '/h.js', 'start'] })).toThrow('Move Node');
});
