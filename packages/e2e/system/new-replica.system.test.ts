import { operatorApi } from '@holdfast/cli';
import { workRoutesOf } from '@holdfast/contracts';
import { freePort } from '@holdfast/service-kit/testing';
import { expect, it, onTestFinished } from 'vitest';
import { holdfast, startStack } from '../support/stack.ts';

it('routes to a replica that nobody listed, with no restart of the gateway', { timeout: 120_000 }, async () => {
  const stack = await startStack('distributed', {}, { services: ['account'] });
  onTestFinished(stack.remove);
  const ask = () => operatorApi({ ...stack.env, PORT: String(stack.port) })(workRoutesOf('alerts').getBacklog, {});
  await expect(ask()).rejects.toMatchObject({ code: 'unavailable', details: { service: 'alerts' } });

  const PORT = String(await freePort());
  const added = holdfast(['serve', 'alerts'], { ...stack.env, PORT });
  onTestFinished(() => added.stop());
  await expect.poll(ask, { timeout: 60_000 }).toMatchObject({ waitingJobs: 0 });
  const { output } = await stack.command('services');
  expect(output).toMatch(new RegExp(`alerts +built in +http://127.0.0.1:${PORT} +\\d+ +ready`));
  expect(output.match(/^account /gm)).toHaveLength(1);
});
