import fs from 'node:fs';
import path from 'node:path';
import { orderRoutes } from '@holdfast/contracts';
import { launch, removeFolder, tempFolder } from '@holdfast/service-kit/testing';
import { afterAll, expect, it } from 'vitest';
import { storedAccount } from '../support/client.ts';
import { useServer } from '../support/in-process.ts';
import { holdfast, ROOT } from '../support/stack.ts';

const HEADER =
  'Transaction ID,Date,Transaction Type,Currency,Amount,Fee,Net Amount,Asset Type,Asset Price,Asset Amount,Status,Notes,Name of sender/receiver,Account';
const row = (id, amount, note, status = 'COMPLETE') =>
  `${id},2026-10-01 18:22:11 EDT,P2P,USD,${amount},$0.00,${amount},,,,${status},"${note}",A Payer,Cash Balance`;

const server = useServer({ HOLDFAST_CASH_APP_HANDLE: 'HoldfastCo', HOLDFAST_HOLD_ORDERS: '1' });
const folder = tempFolder();
afterAll(() => removeFolder(folder));

async function orders(...args) {
  const command = holdfast(['orders', ...args], server.env);
  return { code: await command.exited, output: command.output };
}

async function heldOrder(username, plan) {
  const { api } = (await storedAccount(server.url, { username, plan })).profile;
  const read = () => api(orderRoutes.getSubscription, {});
  const [{ id, reference }] = (await read()).orders;
  await api(orderRoutes.claimOrder, { params: { id } });
  return { reference, plan: async () => (await read()).plan };
}

function write(name, lines) {
  fs.writeFileSync(path.join(folder, name), lines.join('\r\n'));
  return path.join(folder, name);
}

it('lists, confirms and revokes', async () => {
  expect(await orders()).toEqual({ code: 0, output: 'There are no orders.\n' });
  const { reference, plan } = await heldOrder('ada', 'premium');
  expect((await orders('--status', 'held')).output).toMatch(new RegExp(`${reference} +held +Premium +\\$35 .* ada\n`));
  expect((await orders('list', '--status=open')).output).toBe('There are no open orders.\n');

  expect((await orders('confirm', reference.toLowerCase())).output).toBe(
    `${reference} ($35) is now confirmed. ada has Premium.\n`,
  );
  expect((await orders('confirm', reference)).output).toContain('was already confirmed');
  expect(await plan()).toBe('premium');
  expect((await orders('revoke', reference)).output).toBe(`${reference} ($35) is now revoked. ada has no plan.\n`);
  expect(await plan()).toBe('none');
});

it('reconciles what is certain, lists the rest, and changes nothing in a dry run or a second run', async () => {
  const [paid, short] = [await heldOrder('grace', 'complete'), await heldOrder('linus', 'multi-device')];
  const file = write('activity.csv', [
    HEADER,
    row('tx1', '$60.00', `for ${paid.reference.toLowerCase().replaceAll('-', ' ')}, thanks`),
    row('tx2', '$35.00', short.reference),
    row('tx3', '$12.00', 'pizza \x1b[2J'),
  ]);
  const before = await orders();
  expect((await orders('reconcile', file, '--dry-run')).output).toContain('Would be confirmed: 1');
  expect(await orders()).toEqual(before);

  const { code, output } = await orders('reconcile', file);
  expect(code).toBe(0);
  expect(output).toMatch(new RegExp(`Confirmed: 1\n.*\n2 +tx1 +${paid.reference} +grace`));
  expect(output).toMatch(/Rows not matched: 2\n.*\n3 .*Short by \$15\.00.*\n4 .*No order's reference is in the note/);
  expect(output).toMatch(new RegExp(`no row to back them: 1\n.*\n${short.reference} +held`));
  expect(output).not.toContain('\x1b');
  expect([await paid.plan(), await short.plan()]).toEqual(['complete', 'none']);

  const after = await orders();
  expect((await orders('reconcile', file)).output).toContain('Matched in an earlier run: 1.\n\nConfirmed: 0');
  const reused = write('reused.csv', [HEADER, row('tx1', '$50.00', short.reference)]);
  expect((await orders('reconcile', reused)).output).toContain(`has already paid for ${paid.reference}`);
  expect(await orders()).toEqual(after);
});

it('finds a file from where npm was run', async () => {
  write('here.csv', [HEADER, row('tx9', '$1.00', 'tip')]);
  const env = { ...process.env, ...server.env };
  const args = ['--prefix', ROOT, 'run', '-s', 'holdfast', '--', 'orders', 'reconcile', 'here.csv'];
  const npm = launch('npm', args, { cwd: folder, env });
  expect(await npm.exited, npm.output).toBe(0);
  expect(npm.output).toContain('Rows read: 1.');
}, 600_000);

it('names the cause of each mistake, in one line', async () => {
  for (const [args, code, message] of [
    [['refund'], 2, '"refund" is not a command of "holdfast orders"'],
    [['--status', 'paid'], 2, '--status must be one of: '],
    [['confirm'], 2, 'needs <ref>. The order’s reference'],
    [['revoke', 'HF-0000-0000'], 1, 'No order has the reference "HF-0000-0000"'],
    [['reconcile', path.join(folder, 'absent.csv')], 1, 'absent.csv: there is no such file'],
    [['reconcile', folder], 1, 'it is a folder'],
    [['reconcile', write('other.csv', [HEADER.replace('Status', 'State')])], 1, 'no column named "Status"'],
  ]) {
    const result = await orders(...args);
    expect(result, args.join(' ')).toEqual({ code, output: expect.stringContaining(message) });
    expect(result.output.trim()).not.toContain('\n');
  }
});
