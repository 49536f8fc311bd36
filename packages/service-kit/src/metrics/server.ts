import Fastify, { type FastifyInstance } from 'fastify';
import { collectDefaultMetrics } from 'prom-client';
import { registry } from './registry.ts';

/** For a port of its own, so that the public one never has it. */
export function buildMetricsApp(): FastifyInstance {
  if (!registry.getSingleMetric('process_cpu_seconds_total')) collectDefaultMetrics({ register: registry });
  return Fastify().get('/metrics', async (_, reply) => reply.type(registry.contentType).send(await registry.metrics()));
}
