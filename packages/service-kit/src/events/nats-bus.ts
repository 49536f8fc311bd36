import { type DomainEvent, EVENTS, type EventType } from '@holdfast/contracts';
import { type ConsumerMessages, jetstream, type JsMsg } from '@nats-io/jetstream';
import * as z from 'zod';
import type { Log } from '../log.ts';
import type { EventBus } from './bus.ts';
import { announcementsOver } from './nats-announcements.ts';
import { openStream } from './nats-set-up.ts';
import { durableOf, STREAM, subjectOf } from './nats-subjects.ts';

const envelopeSchema = z.object({ id: z.string(), data: z.unknown(), requestId: z.string().optional() });

function readEvent<T extends EventType>(type: T, message: { json(): unknown }): DomainEvent<T> {
  const { id, data, requestId } = envelopeSchema.parse(message.json());
  return { id, type, requestId, data: EVENTS[type].parse(data) } as DomainEvent<T>;
}

/**
 * NATS sends the answer to a request, be it a receipt or a consumed event, to any reply subject that the request names.
 * So a part can have the stream store things under a subject that it may not publish to.
 */
function isEventOfItsSubject(message: JsMsg): boolean {
  try {
    return subjectOf(message.json<DomainEvent>().type) === message.subject;
  } catch {
    return false;
  }
}

export async function openNatsBus(url: string, log: Log): Promise<EventBus> {
  const { connection, ensureConsumer } = await openStream(url);
  const client = jetstream(connection);
  const consuming: { messages: ConsumerMessages; done: Promise<void> }[] = [];

  async function work(messages: ConsumerMessages, handle: (message: JsMsg) => Promise<void>): Promise<void> {
    for await (const message of messages) {
      try {
        if (isEventOfItsSubject(message)) await handle(message);
        else log.error({ subject: message.subject }, 'A message that is not its subject’s event was dropped');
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
      const durable = durableOf(name, type);
      await ensureConsumer(durable, type);
      const messages = await (await client.consumers.get(STREAM, durable)).consume({ max_messages: 16 });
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
    announcements: announcementsOver(connection, log),
    async close() {
      for (const { messages } of consuming) messages.stop();
      await Promise.allSettled(consuming.map(({ done }) => done));
      await connection.close();
    },
  };
}
