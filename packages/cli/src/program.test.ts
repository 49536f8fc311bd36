import fs from 'node:fs';
import path from 'node:path';
import type { CommandUnknownOpts } from '@commander-js/extra-typings';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { productRoot } from './product-root.ts';
import { createProgram } from './program.ts';
import { UsageError } from './shared/usage-error.ts';
import { fullName, IncompleteUsageError } from './shared/holdfast-command.ts';

const ID = '0b0e4c1e-6f0a-4c57-9d53-0d6c4f3e8a11';

const descendants = (command: CommandUnknownOpts): CommandUnknownOpts[] =>
  command.commands.flatMap((each) => [each, ...descendants(each)]);

/** What the words would run, or the help that they print. No command runs. */
function parse(words: string[]) {
  const program = createProgram();
  const result: { name?: string; args?: unknown[]; options?: object; printed: string } = { printed: '' };
  const print = (text: string) => (result.printed += text);
  for (const command of [program, ...descendants(program)])
    command.configureOutput({ writeOut: print, writeErr: print });
  program.hook('preAction', (_, command) => {
    Object.assign(result, { name: fullName(command), args: command.processedArgs, options: command.opts() });
    throw new Error('Parsed');
  });
  try {
    program.parse(words, { from: 'user' });
  } catch (error) {
    if (!result.name && !result.printed) throw error;
  }
  return result;
}

it('gives every command its own help, which describes each argument and option', () => {
  const commands = descendants(createProgram());
  expect(commands.length).toBeGreaterThan(70);
  for (const command of commands) {
    const name = fullName(command);
    const { printed } = parse([...name.split(' ').slice(1), '--help']);
    const help = printed.replace(/\s+/g, ' ');
    expect(help).toContain(`Usage: ${name} `);
    const described = [...command.registeredArguments, ...command.options].map(({ description }) => description);
    for (const description of [command.description(), ...described]) {
      expect(description, name).toMatch(/^[A-Z]/);
      expect(help).toContain(description);
    }
  }
});

it('lists every top-level command under a heading that says who uses it', () => {
  expect(parse(['--help']).printed.match(/^\S.*:$/gm)).toEqual([
    'Options:',
    'For users, with their account and vault:',
    'For users, with this computer’s files:',
    'For operators, to run a server:',
    'For operators, to manage a running server:',
    'Help:',
  ]);
});

describe('the manual', () => {
  const COMMAND_LINE = /(?:^|[\s/])(?:holdfast(?:\.js)? (?:-- )?|npm (?=start -- ))([a-z-].*|COMMAND)/;
  const PLACEHOLDERS: Record<string, string> = {
    ID,
    N: '8',
    STATE: 'waiting',
    STATUS: 'open',
    FORMAT: 'csv',
    COMMAND: 'doctor',
    $service: 'vault',
  };

  function wordsOf(line: string): string[] {
    const command = line
      .replace(/ (#|\||&|[<>]|2>).*/, '')
      .replace(/^start -- /, 'start ')
      .replace('serve NAME', 'serve vault')
      .replace(/[[\]…]/g, '');
    return (command.match(/"[^"]*"|'[^']*'|\S+/g) ?? []).map((word) => PLACEHOLDERS[word] ?? word.replace(/["']/g, ''));
  }

  /** A line of a code block must be complete. Running text may name a command and leave its arguments out. */
  function commandLinesIn(file: string) {
    const sections = fs.readFileSync(path.join(productRoot, file), 'utf8').split('```');
    return sections.flatMap((text, index) => {
      const isBlock = index % 2 === 1;
      const lines = isBlock
        ? text.replaceAll('\\\n', ' ').split('\n')
        : (text.match(/`[^`]+`/g) ?? []).map((span) => span.slice(1, -1).replace(/\s+/g, ' '));
      return lines.flatMap((line) => COMMAND_LINE.exec(line)?.[1] ?? []).map((line) => ({ file, line, isBlock }));
    });
  }

  it('shows only command lines that parse', () => {
    const pages = fs.readdirSync(path.join(productRoot, 'docs'), { recursive: true, encoding: 'utf8' });
    const files = ['README.md', ...pages.filter((page) => page.endsWith('.md')).map((page) => `docs/${page}`)];
    const lines = files.flatMap(commandLinesIn);
    expect(lines.length).toBeGreaterThan(100);
    const refused = lines.flatMap(({ file, line, isBlock }) => {
      try {
        parse(wordsOf(line));
        return [];
      } catch (error) {
        return error instanceof IncompleteUsageError && !isBlock ? [] : `${file}: ${line}: ${String(error)}`;
      }
    });
    expect(refused).toEqual([]);
  });
});

it.each([
  ['users --page 2', { name: 'holdfast users list', options: { page: 2 } }],
  ['users plan ada Premium', { args: ['ada', 'premium'] }],
  ['users suspend -- -ada', { args: ['-ada'] }],
  ['invite --note Ben', { name: 'holdfast invite add', options: { note: 'Ben', days: 7 } }],
  ['service --lan --user', { name: 'holdfast service start', options: { lan: true, user: true } }],
  ['remote token', { name: 'holdfast remote token list' }],
  ['remote rollback mf-notes --to bundled', { options: { to: 0 } }],
  ['server dump -', { args: ['-'] }],
  ['scan help -- --help', { args: [['help', '--help']] }],
  ['add Bank --tag a --tag b --notes=--version', { options: { tag: ['a', 'b'], notes: '--version' } }],
  ['generate --words 4 --separator -', { options: { words: 4, separator: '-' } }],
  [`look-ups approve ${ID} ${ID}`, { args: [[ID, ID]] }],
])('reads "%s"', (line, expected) => {
  expect(parse(line.split(' '))).toMatchObject(expected);
});

it.each([
  ['lsit', '"lsit" is not a command of "holdfast". Did you mean list?'],
  ['orders refund', '"refund" is not a command of "holdfast orders". Use one of: list, confirm, revoke, reconcile.'],
  ['storage tidy', '"tidy" is not a command of "holdfast storage". Use one of: rebuild, upkeep.'],
  ['remote rolback mf-notes', '"rolback" is not a command of "holdfast remote".'],
  ['jobs --service mail retry', 'Put the options after "holdfast jobs retry".'],
  ['orders list more', '"holdfast orders list" takes no arguments.'],
  ['list --jsno', '"--jsno" is not an option of "holdfast list". Did you mean --json?'],
  ['list --json=yes', '--json takes no value.'],
  ['users suspend ada --now', '"--now" is not an option of "holdfast users suspend".'],
  ['users plan ada', '"holdfast users plan" needs <plan>. One of none, premium'],
  ['nodes add --dns 192.0.2.1', 'needs --location <name>, --country <xx>, --address <ip>.'],
  ['restore 12ab --to', '--to needs a value.'],
  ['restore 12ab --to --overwrite', '--to needs a value.'],
  ['generate --words 4 --no-symbols', "The option '--words <n>' cannot be used with option '--no-symbols'."],
  ['invite --days 0', '--days must be a whole number from 1 to'],
  ['get ', 'The item is empty.'],
])('refuses "%s"', (line, message) => {
  expect(() => parse(line.split(' '))).toThrow(UsageError);
  expect(() => parse(line.split(' '))).toThrow(message);
});

it.each([
  'SECRET',
  '--SECRET',
  'users SECRET',
  'server SECRET',
  'login ada SECRET',
  'login ada --password SECRET',
  'login ada --password=SECRET',
  'login ada -pSECRET',
  'login ada --SECRET',
  'add Bank --totp=SECRET',
  'add Bank --totp SECRET',
  'nodes revoke SECRET',
  'remote SECRET',
  'vpn-node https://vault.test --grace SECRET',
  'export --to SECRET',
])('does not repeat the secret in "%s"', (line) => {
  for (const secret of ['hunter2', 'hunTer', "hunt'er!", 'hunter-staple-battery-correct-horse']) {
    const tryOrUndefined = () => parse(line.split(' ').map((word) => word.replace('SECRET', secret)));
    expect(tryOrUndefined).toThrow(UsageError);
    expect(tryOrUndefined).not.toThrow(/hunt/i);
  }
});

describe('before it does anything', () => {
  const SERVER = 'http://127.0.0.1:1';
  const NODE = ['add', '--location', 'Oslo', '--country', 'NO', '--address', '203.0.113.5', '--dns', '198.51.100.53'];
  const run = (...words: string[]) => createProgram().parseAsync(words, { from: 'user' });

  afterEach(() => vi.unstubAllEnvs());

  // The token is never a valid one, so no case can get as far as this machine's network.
  it.each([
    [[], /server’s address/],
    [['http://vault.test'], /must be https/],
    [['http://localhost.test'], /must be https/],
    [[SERVER, '--interface', 'a" accept'], /--interface/],
    [[SERVER, '--block', '192.0.2.0/24; flush ruleset'], /--block/],
    [[SERVER, '--grace', '0'], /--grace/],
    [[SERVER, '--token-file', '/no/such/file'], /Cannot read the file given as --token-file \(ENOENT\)/],
    [[SERVER], /^That is not a node token/],
  ])('vpn-node refuses %j', async (args, message) => {
    vi.stubEnv('HOLDFAST_NODE_TOKEN', 'cut-short');
    await expect(run('vpn-node', ...args)).rejects.toThrow(message);
  });

  it.each([
    [['add'], /--location.*--country.*--address.*--dns/],
    [[...NODE, '--port', 'high'], /^--port must/],
    [[...NODE, '--location', 'Oslo\u001b[2J'], /^--location must/],
    [['revoke', 'Oslo'], /not one of the IDs/],
    [['token'], /"holdfast nodes token" needs <id>/],
    [['remove'], /Use one of: list, add, token, revoke/],
  ])('nodes refuses %j', async (args, message) => {
    await expect(run('nodes', ...args)).rejects.toThrow(message);
  });
});
