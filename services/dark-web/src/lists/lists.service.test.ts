// Offline, with a key and an opt-in but no address named, so the operator's lists are the only source.
import { createHash } from 'node:crypto';
import { afterAll, beforeAll, beforeEach, expect, it } from 'vitest';
import { HIBP_KEY, openDarkWeb, WAIT } from '../../testing/harness.ts';

let service, user;

beforeAll(async () => {
  service = await openDarkWeb({ HOLDFAST_HIBP_KEY: HIBP_KEY, HOLDFAST_XPOSEDORNOT: '1' });
});
beforeEach(async () => {
  await service.reset();
  for (const { id } of await lists()) await service.operator('DELETE', `/${id}`);
  user = service.newUser();
});
afterAll(() => service.close());

const lists = async () => (await service.operator('GET', '')).body;
const email = (value) => ({ type: 'email', value });
const start = (name) => service.operator('POST', '', { name, date: '2024', dataClasses: ['Passwords'] });
const send = (id, entries) => service.operator('POST', `/${id}/entries`, { entries });
const finish = (id) => service.operator('POST', `/${id}/finish`);
const statuses = async () => (await user.items()).map(({ status }) => status);

async function load(name, entries) {
  const { id } = (await start(name)).body;
  await send(id, entries);
  return finish(id);
}

it('says what is missing, and neither retries nor sends an email', async () => {
  expect((await user.call('GET', 'sources')).body).toEqual([]);
  await user.add();
  expect(await user.scan()).toMatchObject({ checked: 0, message: '1 item could not be fully checked.' });
  expect((await user.item()).checks[0].reason).toMatch(
    /no breach source for email addresses. Whoever runs it can add one/,
  );
  expect([await user.rows('jobs'), user.links()]).toEqual([[], []]);
  for (const path of ['catalogue', 'two-factor-sites', 'password-rules', 'sister-sites', 'change-password-pages']) {
    expect((await user.call('GET', path)).body).toMatchObject({
      entries: [],
      fetchedAt: null,
      canRetry: false,
      failure: 'This server allows no calls to outside services.',
    });
  }
});

it('looks up no username or phone number without approval, even where mail is sent', async () => {
  await load('Forum', [
    { type: 'username', value: 'ada_l' },
    { type: 'phone', value: '+12025550143' },
  ]);
  [service.mail.outcome, user.isPrivate] = ['sent', false];
  await user.add('ada_l', 'username');
  await user.add('+12025550143', 'phone');
  await expect.poll(statuses, WAIT).toEqual(['unconfirmed', 'unconfirmed']);
  expect([await user.breaches(), await user.rows('look_ups')]).toEqual([[], []]);
});

it('shows a list only once it is whole, finds each type in it, and stores only keyed hashes', async () => {
  const { id } = (await start('Forum')).body;
  const entries = [
    email(user.email.toUpperCase()),
    email(user.email),
    email('nonsense'),
    { type: 'phone', value: '+1 (202) 555-0143' },
    { type: 'username', value: 'Ada_L' },
  ];
  expect((await send(id, entries)).body).toEqual({ refused: [2] });
  await user.add();
  await user.add('+12025550143', 'phone');
  await user.add('ada_l', 'username');
  await user.add('someone', 'username');
  expect([await lists(), new Set(await statuses())]).toEqual([[], new Set(['not_checked'])]);

  expect((await finish(id)).body.counts).toEqual({ email: 1, phone: 1, username: 1 });
  expect(await user.scan()).toMatchObject({ newIssues: 3, checked: 4 });
  expect(await statuses()).toEqual(['breached', 'breached', 'breached', 'clear']);
  expect((await user.breaches())[0].description).toMatch(
    /^Listed in the Forum breach of 2024, according to this server/,
  );
  expect([(await send(id, entries)).status, (await start('FORUM')).status]).toEqual([404, 409]);

  const stored = (await service.sql('select hash from dark_web.list_entries')).map(({ hash }) => hash.toString('hex'));
  expect(stored.map(({ length }) => length)).toEqual([32, 32, 32]);
  expect(stored).not.toContain(createHash('sha256').update(`email:${user.email}`).digest('hex').slice(0, 32));
});

it('does not let a list of addresses clear a phone number, nor an empty list anything', async () => {
  expect((await load('Empty', [email('nonsense')])).status).toBe(409);
  await load('Shop', [email('other@example.test')]);
  await user.add();
  await user.add('+12025550143', 'phone');
  expect(await statuses()).toEqual(['clear', 'not_checked']);
});

it('says not checked, never clean, of a list under another key, until it is loaded again', async () => {
  await load('Forum', [email(user.email)]);
  await user.add();
  await user.add('other@example.test');
  const findings = await user.breaches();
  await service.sql(`update dark_web.lists set key_fingerprint = 'another'`);
  await user.scan();
  expect([await statuses(), await user.breaches()]).toEqual([['breached', 'not_checked'], findings]);
  expect((await user.item()).checks[0].reason).toMatch(/"Forum" cannot be searched.*key/);
  expect(await lists()).toMatchObject([{ isReadable: false }]);

  await load('Forum', [email(user.email)]);
  await user.scan();
  expect([await statuses(), await user.breaches()]).toEqual([['breached', 'clear'], findings]);
  expect(await lists()).toMatchObject([{ isReadable: true }]);
});

it('withdraws what a removed list said, and deletes it and any abandoned load', async () => {
  const many = (from) => Array.from({ length: 6000 }, (_, index) => email(`${from + index}@example.test`));
  const [abandoned, large] = [(await start('Abandoned')).body.id, (await start('Large')).body.id];
  await send(abandoned, many(0).slice(0, 5));
  for (const batch of [many(0), many(6000), [email(user.email)]]) await send(large, batch);
  await finish(large);
  await load('Shop', [email('other@example.test')]);
  await user.add();
  expect(await statuses()).toEqual(['breached']);

  await service.sql(`update dark_web.lists set changed_at = now() - interval '61 minutes'`);
  await service.operator('DELETE', `/${large}`);
  await user.scan();
  expect(await statuses()).toEqual(['clear']);
  await expect.poll(() => service.sql('select name from dark_web.lists'), WAIT).toEqual([{ name: 'Shop' }]);
  expect(await service.sql('select 1 from dark_web.list_entries')).toHaveLength(1);
});

it('withdraws what a list said even if it was the only source', async () => {
  const { id } = (await start('Mistake')).body;
  await send(id, [email(user.email)]);
  await finish(id);
  await user.add();
  await service.operator('DELETE', `/${id}`);
  await user.scan();
  expect([await statuses(), await user.breaches()]).toMatchObject([['not_checked'], [{ resolvedBy: 'scan' }]]);
});
