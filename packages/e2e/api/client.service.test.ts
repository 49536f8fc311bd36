/** The client where its process may be ended between two calls, as a browser extension's is. */
import { randomUUID } from 'node:crypto';
import { healthRoutes } from '@holdfast/contracts';
import { expect, it } from 'vitest';
import { useCheapStretching } from '../support/cheap-stretching.ts';
import { losingAnswers, offline, online, PASSWORD } from '../support/client.ts';
import { useServer } from '../support/in-process.ts';
import { addLogin, fakeEvents, namesIn, newInstallation } from '../support/installation.ts';
import { addApp, codeFrom } from '../support/second-factor.ts';

useCheapStretching();

const server = useServer();
const SLOW_MACHINE = { timeout: 30_000 };

async function registered() {
  const own = newInstallation(server.url);
  const credentials = { username: `user-${randomUUID()}`, password: PASSWORD };
  await own.start().register(own.device, { ...credentials, subscriptionPlan: 'complete' });
  /** Nothing is closed: an ended process does not get to tidy up. */
  const resumed = async (options) => (await own.start(options).resume()).vault();
  return { ...own, credentials, resumed };
}

async function namesOnServer({ credentials }) {
  const other = newInstallation(server.url);
  const vault = await (await other.start().signIn(other.device, credentials)).vault();
  await vault.engine.sync();
  return namesIn(vault);
}

it('loses nothing and does not lock, with a fresh client for each call', async () => {
  const own = await registered();
  await (await own.resumed()).engine.sync();
  const id = await addLogin(await own.resumed(), 'Bank');
  const opened = await (await own.resumed()).items.open(id);
  await (await own.resumed()).items.edit(opened, { siteName: 'Savings' });
  expect(await namesIn(await own.resumed())).toEqual(['Savings']);

  const cutOff = await own.resumed();
  own.profile.intercept = losingAnswers;
  expect(await cutOff.engine.sync()).toMatchObject({ error: { code: 'unreachable' } });
  own.profile.intercept = offline;
  await expect(own.start().resume()).rejects.toMatchObject({ code: 'unreachable' });
  own.profile.intercept = online;

  await addLogin(await own.resumed(), 'Mail');
  const next = 'another long master password';
  const account = await own.start().resume();
  await account.changePassword(PASSWORD, next);
  // Nobody asks it to send what waits.
  const automatic = await own.resumed({ automatic: true });
  expect(await automatic.firstSync).toMatchObject({ unsent: 0, error: null });
  expect(await namesOnServer({ credentials: { ...own.credentials, password: next } })).toEqual(['Mail', 'Savings']);
});

it('goes on with a sign-in that another client began', async () => {
  const own = await registered();
  const { secret } = await addApp(own.profile);
  const other = newInstallation(server.url);
  const begin = () => other.start().signIn(other.device, own.credentials);
  await expect(begin()).rejects.toMatchObject({ code: 'second-factor-required' });
  await other.start().abandonSignIn();
  await expect(other.start().continueSignIn({ code: '000000' })).rejects.toMatchObject({ code: 'sign-in-expired' });

  await expect(begin()).rejects.toMatchObject({ code: 'second-factor-required' });
  await expect(other.start().resume()).rejects.toMatchObject({ code: 'locked' });
  await other.start().continueSignIn({ code: codeFrom(secret, 1) });
  expect(Object.keys(await other.adapters.session.read())).toEqual(['wrappedKey', 'pinName']);
  expect((await other.start().resume()).user.username).toBe(own.credentials.username);
});

it('keeps no key of a sign-in that the server finished, but this device could not', async () => {
  const own = await registered();
  const { secret } = await addApp(own.profile);
  const other = newInstallation(server.url);
  const client = other.start({ openPins: () => Promise.reject(new Error('No storage')) });
  await expect(client.signIn(other.device, own.credentials)).rejects.toMatchObject({ code: 'second-factor-required' });
  await expect(client.continueSignIn({ code: codeFrom(secret, 1) })).rejects.toThrow('No storage');
  expect(await other.adapters.session.read()).toEqual({});
});

it.each(['lock', 'signOut'])('cannot be resumed after %s, even from a copy of the session', async (end) => {
  const own = await registered();
  await addLogin(await own.resumed(), 'Unsent');
  const copy = await own.adapters.session.read();
  await own.start()[end]();
  expect(await own.adapters.session.read()).toBeUndefined();
  await own.adapters.session.write(copy);
  await expect(own.start().resume()).rejects.toMatchObject({ code: end === 'lock' ? 'locked' : 'signed-out' });
  expect(await namesIn(await (await own.start().signIn(own.device, own.credentials)).vault())).toEqual(['Unsent']);
});

it('stops when it is closed, and another client takes over its stream, saves and upkeep', async () => {
  const [own, events] = [await registered(), fakeEvents()];
  const first = own.start({ automatic: true, events });
  const vault = await (await first.resume()).vault();
  await vault.firstSync;
  const [stream] = events.streams;
  own.profile.intercept = offline;
  const id = await vault.items.add({ type: 'login', siteName: 'Bank', password: 'password' });
  first.close();
  own.profile.intercept = online;
  expect([events.streams.size, events.channels.size]).toEqual([0, 0]);
  expect(await vault.engine.sync()).toMatchObject({ unsent: 1, error: { code: 'locked' } });

  const changes = [];
  const second = await own.resumed({ automatic: true, events, onChange: (change) => changes.push(change) });
  expect(events.streams.size).toBe(1);
  expect(events.streams.has(stream)).toBe(false);
  for (const listener of events.streams) listener.onError(true);
  expect(changes).toContainEqual({ kind: 'stream-refused' });
  await expect
    .poll(() => own.profile.api(healthRoutes.listFindings, {}), SLOW_MACHINE)
    .toMatchObject({ weak_password: [id] });
  await second.firstSync;
  expect(await namesOnServer(own)).toEqual(['Bank']);
});
