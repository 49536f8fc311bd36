import { once } from 'node:events';
import net from 'node:net';
import { json } from 'node:stream/consumers';
import { LIMITS } from '@holdfast/contracts';
import { afterAll, afterEach, beforeAll, describe, expect, it } from 'vitest';
import { residentMb } from '../bench/usage.ts';
import { uploadFromMemory } from '../support/antivirus.ts';
import { EICAR } from '../support/antivirus-samples.ts';
import { useCheapStretching } from '../support/cheap-stretching.ts';
import { SIGNATURE, startClamd } from '../support/clamd.ts';
import { newAccount, signInElsewhere, storedAccount } from '../support/client.ts';
import * as loads from '../support/heavy-loads.ts';
import { startStack } from '../support/stack.ts';

useCheapStretching();

const { send, times } = loads;
const SHORT_WAIT = { timeout: 15_000 };
let clamd, stack, url, bystander, open;

const keep = (sendings) => (open.push(...sendings), sendings);
const answersOf = (sendings) => Promise.all(sendings.map(({ answer }) => answer));
const waiting = (sendings) => sendings.filter(({ answered }) => !answered);
const accounts = (count) => Promise.all(times(count, () => storedAccount(url)));
const refusal = (status, code, words) => ({ status, code, message: expect.stringContaining(words) });

async function expectBystanderSaves() {
  await bystander.add('Site');
  expect(await bystander.sync()).toMatchObject({ error: null, unsent: 0 });
}

beforeAll(async () => {
  clamd = await startClamd();
  stack = await startStack('embedded', { HOLDFAST_CLAMD: clamd.socket });
  url = `http://127.0.0.1:${stack.port}`;
  [bystander, open] = [await storedAccount(url), []];
  await bystander.sync();
});
afterEach(() => open.splice(0).forEach(({ close }) => close()));
afterAll(async () => {
  await stack.remove();
  await clamd.remove();
});

describe('JSON that is costly to parse', () => {
  it('is refused, six at once, and before its end has been sent', async () => {
    const [device] = await accounts(1);
    for (const answer of await answersOf(keep(times(6, () => loads.nestedBody(url, device))))) {
      expect([
        'The JSON is nested past the limit of 16 levels.',
        'You are at the limit of 32 MiB of requests under way. Please try again in a moment.',
      ]).toContain(answer.message);
    }
    const begun = (text) => send(url, device, 'POST', '/api/vault', { bytes: Buffer.from(text), missing: 1000 });
    expect(await answersOf(keep([begun('['.repeat(17)), begun(`[${'{},'.repeat(200_000)}`)]))).toMatchObject([
      refusal(400, 'invalid-request', 'limit of 16 levels'),
      refusal(400, 'invalid-request', 'limit of 262,144 values'),
    ]);
    await expectBystanderSaves();
  });

  it('is not read at an address where there is nothing', async () => {
    const [nowhere] = keep([send(url, bystander, 'POST', '/nothing', { bytes: Buffer.from('[[['), missing: 1000 })]);
    expect(await nowhere.answer).toMatchObject({ status: 404 });
  });
});

describe('bodies that stop a byte short', () => {
  it('are refused past one user’s share, whose room comes back when they leave', async () => {
    const [device] = await accounts(1);
    const bodies = keep(times(80, () => loads.stalledBody(url, device)));
    await expect.poll(() => waiting(bodies).length, SHORT_WAIT).toBe(4);
    for (const { answered } of bodies.filter(({ answered }) => answered))
      expect(answered).toMatchObject({ ...refusal(429, 'rate-limited', 'limit of 32 MiB'), isBusy: true });

    for (const { close } of bodies) close();
    await loads.noiseWriter(device, 20, 250_000)();
  });

  it('give way to a bystander when many users have filled the server', async () => {
    const [writer, ...devices] = await accounts(5);
    const bodies = keep(devices.flatMap((device) => times(4, () => loads.stalledBody(url, device))));
    await expect.poll(() => waiting(bodies).length, SHORT_WAIT).toBe(8);
    await expectBystanderSaves();
    await loads.noiseWriter(writer, 20, 250_000)();
    await expect.poll(() => waiting(bodies).length, SHORT_WAIT).toBe(7);
    for (const { answered } of bodies.filter(({ answered }) => answered))
      expect(answered).toMatchObject(refusal(429, 'rate-limited', 'limit of 64 MiB'));
  });

  it('from someone signed out take none of the room of users, and stop no sign-in', async () => {
    const stranger = { profile: { cookie: '' } };
    const bytes = Buffer.alloc(LIMITS.jsonBodyBytes - 1, ' ');
    const bodies = keep(times(20, () => send(url, stranger, 'POST', '/api/login/start', { bytes, missing: 1 })));
    await expect.poll(() => waiting(bodies).length, SHORT_WAIT).toBe(8);
    const { user } = await newAccount(url);
    expect((await signInElsewhere(url, user.username)).user.id).toBe(user.id);
  });
});

it('scans a bystander’s file beside six stalled uploads, and gives up on all that stalls', async () => {
  const devices = await accounts(3);
  const uploads = [];
  for (const device of [...devices, ...devices]) {
    uploads.push(...keep([await loads.stalledUpload(url, device)]));
    await Promise.race([uploads.at(-1).written, uploads.at(-1).answer]);
  }
  const [body] = keep([loads.stalledBody(url, devices[0])]);

  const files = { 'eicar.com': EICAR, 'film.mp4': Buffer.alloc(40 * 1024 * 1024) };
  expect((await uploadFromMemory(bystander.profile.api, files)).words).toEqual({
    'eicar.com': SIGNATURE,
    'film.mp4': 'clean',
  });
  const heldMb = residentMb(stack.running.everything.pid);
  const answers = await answersOf([...uploads, body]);
  await expect.poll(() => residentMb(stack.running.everything.pid), SHORT_WAIT).toBeLessThan(heldMb - 90);
  const stalled = refusal(408, 'too-slow', 'in 20 seconds');
  expect(answers.at(-1)).toMatchObject(stalled);
  expect(answers.slice(0, 2)).toContainEqual(expect.objectContaining(stalled));
  for (const { message } of answers) expect(message).toMatch(/limit of (116|232) MiB of uploads|in 20 seconds/);

  const [again] = keep([await loads.stalledUpload(url, devices[1])]);
  again.request.end(Buffer.alloc(1));
  expect(await again.answer).toEqual({ status: 200 });
}, 120_000);

it('stops answering a user who leaves large answers unread', async () => {
  const [device] = await accounts(1);
  await loads.noiseWriter(device, 20, 250_000)();
  const answers = await answersOf(keep(times(20, () => loads.unreadVault(url, device))));
  const refused = answers.filter(({ status }) => status !== 200);
  expect(refused.length).toBeGreaterThan(5);
  for (const answer of refused) expect(answer).toMatchObject(refusal(429, 'rate-limited', 'limit of 32 MiB'));
  await expectBystanderSaves();
});

it('lets a slow reader finish, however full the server is of requests', async () => {
  const [reader, ...devices] = await accounts(11);
  await loads.noiseWriter(reader, 20, 250_000)();
  const reads = keep(times(3, () => loads.unreadVault(url, reader)));
  await answersOf(reads);
  const bodies = keep(devices.map((device) => loads.stalledBody(url, device)));
  await expect.poll(() => waiting(bodies).length, SHORT_WAIT).toBeLessThanOrEqual(8);
  for (const { response } of reads) expect(await json(response)).toMatchObject({ more: true });
});

it('takes back the room of pipelined requests whose connection is lost', async () => {
  const [device] = await accounts(1);
  const get = (path) => `GET ${path} HTTP/1.1\r\nhost: localhost\r\ncookie: ${device.profile.cookie}\r\n\r\n`;
  const statusNow = async () => (await keep([loads.unreadVault(url, device)])[0].answer).status;
  const socket = net.connect(stack.port, '127.0.0.1');
  // Their answers wait behind a stream that never ends.
  socket.write(get('/api/events') + get('/api/session').repeat(300));
  await once(socket, 'data');
  await expect.poll(statusNow, { ...SHORT_WAIT, interval: 500 }).toBe(429);
  socket.destroy();
  await expect.poll(statusNow, SHORT_WAIT).toBe(200);
});

it('keeps four event streams of a session and 32 of a user, and tells each of a write', async () => {
  const first = await newAccount(url);
  const devices = [first];
  while (devices.length < 9) devices.push(await signInElsewhere(url, first.user.username));
  const streams = [];
  for (const device of [...times(72, () => first), ...devices.slice(1, 8).flatMap((each) => times(4, () => each))]) {
    const [stream] = keep([loads.eventStream(url, device)]);
    expect(await stream.answer).toEqual({ status: 200 });
    stream.heard = '';
    stream.response.on('data', (text) => (stream.heard += text));
    streams.push(stream);
  }
  const [oneMore] = keep([loads.eventStream(url, devices[8])]);
  expect(await oneMore.answer).toMatchObject(refusal(429, 'rate-limited', 'limit of 32 event streams'));

  await first.add('Site');
  await first.sync();
  const told = () => streams.map(({ heard }) => heard.includes('vault.changed'));
  await expect.poll(() => told().slice(68), SHORT_WAIT).toEqual(times(32, () => true));
  expect(streams.slice(0, 68).filter(({ response }) => !response.destroyed)).toEqual([]);
});
