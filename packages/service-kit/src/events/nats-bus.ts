import { type DomainEvent, EVENTS, type EventType } from '@holdfast/contracts';
import { AckPolicy, type ConsumerMessages, jetstream, jetstreamManager, type JsMsg } from '@nats-io/jetstream';
import { connect, nanos, type NatsConnection } from '@nats-io/transport-node';
import * as z from 'zod';
import type { Log } from '../log.ts';
import { StartupError } from '../startup-error.ts';
import type { EventBus } from './bus.ts';

const STREAM = 'HOLDFAST_EVENTS';
const KEPT_MS = 14 * 24 * 60 * 60 * 1000;
const subjectOf = (type: EventType) => `holdfast.events.${type}`;

const envelopeSchema = z.object({ id: z.string(), data: z.unknown(), requestId: z.string().optional() });

function readEvent<T extends EventType>(type: T, message: { json(): unknown }): DomainEvent<T> {
  const { id, data, requestId } = envelopeSchema.parse(message.json());
  return { id, type, requestId, data: EVENTS[type].parse(data) } as DomainEvent<T>;
}

async function connectTo(url: string): Promise<NatsConnection> {
  const { host, protocol, username, password } = new URL(url);
  const [user, pass] = [decodeURIComponent(username), decodeURIComponent(password)];
  try {
    return await connect({
      servers: host,
      timeout: 5000,
      maxReconnectAttempts: -1,
      reconnectTimeWait: 500,
      ...(protocol === 'tls:' && { tls: {} }),
      ...(user && (pass ? { user, pass } : { token: user })),
    });
  } catch {
    throw new StartupError(`Cannot connect to NATS at ${host}. Check that it is running and that NATS_URL is right.`);
  }
}

export async function openNatsBus(url: string, log: Log): Promise<EventBus> {
  const connection = await connectTo(url);
  const manager = await jetstreamManager(connection).catch(async () => {
    await connection.close();
    throw new StartupError('NATS is running without JetStream. Start nats-server with --jetstream.');
  });
  await manager.streams.add({ name: STREAM, subjects: ['holdfast.events.>'], max_age: nanos(KEPT_MS) });
  const client = jetstream(connection);
  const consuming: { messages: ConsumerMessages; done: Promise<void> }[] = [];

  async function work(messages: ConsumerMessages, handle: (message: JsMsg) => Promise<void>): Promise<void> {
    for await (const message of messages) {
      try {
        await handle(message);
        message.ack();
      } catch (error) {
        log.error({ err: error, subject: message.subject }, 'An event failed, and will be delivered again');
        message.nak(Math.min(250 * 2 ** message.info.deliveryCount, 60_000));
      }
    }
  }

  return {
    async publish(event) {
      await client.publish(subjectOf(event.type), JSON.stringify(event), { msgID: event.id, timeout: 3000 });
    },
    async consume(name, type, handle) {
      // One consumer for each type, because NATS 2.9 cannot filter by several subjects.
      const durable_name = `${name}_${type}`.replaceAll('.', '_');
      await manager.consumers.add(STREAM, {
        durable_name,
        filter_subject: subjectOf(type),
        ack_policy: AckPolicy.Explicit,
      });
      const messages = await (await client.consumers.get(STREAM, durable_name)).consume({ max_messages: 16 });
      consuming.push({ messages, done: work(messages, (message) => handle(readEvent(type, message))) });
    },
    async watch(type, handle) {
      connection.subscribe(subjectOf(type), {
        callback(failure, message) {
          try {
            if (failure) throw failure;
            handle(readEvent(type, message));
          } catch (error) {
            log.error({ err: error, type }, 'A watcher missed an event');
          }
        },
      });
      await connection.flush();
    },
    async close() {
      for (const { messages } of consuming) messages.stop();
      await Promise.allSettled(consuming.map(({ done }) => done));
      await connection.close();
    },
  };
}
