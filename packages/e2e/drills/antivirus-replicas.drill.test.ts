import { randomUUID } from 'node:crypto';
import { createApi } from '@holdfast/contracts';
import { createIdentitySigner, IDENTITY_HEADER, openSecrets } from '@holdfast/service-kit';
import { freePort, newBacking } from '@holdfast/service-kit/testing';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { scanInMemory } from '../support/antivirus.ts';
import { EICAR, writeFiles } from '../support/antivirus-samples.ts';
import { holdfast } from '../support/stack.ts';

let backing;
beforeAll(async () => (backing = await newBacking()));
afterAll(() => backing.remove());

async function serve(settings = {}) {
  const port = await freePort();
  const replica = holdfast(['serve', 'antivirus'], { ...backing.env, PORT: String(port), ...settings });
  onTestFinished(() => replica.stop());
  return Object.assign(replica, { url: `http://127.0.0.1:${port}`, batches: 0 });
}

it('shares one scan between replicas, and counts each file once though one is killed', async () => {
  const sign = createIdentitySigner(openSecrets(`${backing.env.HOLDFAST_DATA_DIR}/secrets`));
  const replicas = [await serve(), await serve()];
  await Promise.all(replicas.map((replica) => replica.waitFor(/is running at/)));
  const [doomed, survivor] = replicas;
  const caller = { userId: randomUUID(), deviceId: randomUUID(), plan: 'complete' };
  let turn = 0;

  // Goes round-robin as a load balancer would, and signs as the gateway does.
  async function balance(path, init) {
    const replica = replicas[turn++ % replicas.length];
    const headers = { ...init.headers, [IDENTITY_HEADER]: sign('antivirus', { address: '192.0.2.1', caller }) };
    const response = await fetch(replica.url + path, { ...init, headers });
    if (!path.endsWith('/results') || ++replica.batches !== 2 || replica !== doomed) return response;
    replicas.shift();
    await doomed.stop('SIGKILL');
    throw new Error('It recorded the batch, and its answer was lost');
  }

  const files = Object.fromEntries(
    Array.from({ length: 400 }, (_, at) => [`${at}`, at % 10 === 0 ? EICAR : Buffer.from(`File ${at}`)]),
  );
  const { scan } = await scanInMemory(createApi({ fetch: balance }), files);
  expect(scan).toMatchObject({ status: 'completed', filesScanned: 400, filesNotScanned: 0, threatsFound: 40 });
  expect(replicas).toEqual([survivor]);
});

it('does not start with a wrong rule or setting, and says which', async () => {
  const rules = writeFiles(`${backing.env.HOLDFAST_DATA_DIR}/rules`, { 'bad.yar': '\nrule a { condition: nonsense }' });
  for (const [settings, words] of [
    [{ HOLDFAST_YARA_RULES: rules }, /bad\.yar, line 2: .*unknown identifier `nonsense`/],
    [{ HOLDFAST_YARA_RULES: `${rules}/missing` }, /Cannot read the rules/],
    [{ HOLDFAST_CLAMD: 'localhost' }, /HOLDFAST_CLAMD must be a host and port/],
  ]) {
    const replica = await serve(settings);
    expect([await replica.exited, replica.output]).toEqual([1, expect.stringMatching(words)]);
  }
});
