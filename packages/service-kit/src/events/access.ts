/** Holds a part to EVENT_ACCESS on any bus, so that a missing entry fails a test and not only an install on NATS. */
import { EVENT_ACCESS, type EventType, isOwnService, TEAM_EVENT_ACCESS, teamEventSchema } from '@holdfast/contracts';
import type { EventBus } from './bus.ts';

export const consumerOf = (part: string, name: string) => `${part}_${name}`;

const isOwnPart = (part: string) => part === 'gateway' || isOwnService(part);
const accessOf = (part: string) => (isOwnPart(part) ? EVENT_ACCESS[part] : TEAM_EVENT_ACCESS);

const unlisted = (part: string, what: string) => new Error(`EVENT_ACCESS does not let ${part} ${what}`);

export function requirePublisher(part: string, type: EventType, data: unknown): void {
  if (!accessOf(part).publishes.includes(type)) throw unlisted(part, `publish ${type}`);
  // Or the gateway would refuse it later, and it would wait in the outbox for ever.
  if (!isOwnPart(part)) teamEventSchema.parse({ type, data });
}

export type Subscriber = Pick<EventBus, 'consume' | 'watch'>;

export function subscriberOf(part: string, bus: EventBus): Subscriber {
  const { consumes, watches } = accessOf(part);
  return {
    async consume(name, type, handle) {
      if (consumes[name] !== type) throw unlisted(part, `consume ${type} as ${name}`);
      await bus.consume(consumerOf(part, name), type, handle);
    },
    async watch(type, handle) {
      if (!watches.includes(type)) throw unlisted(part, `watch ${type}`);
      await bus.watch(type, handle);
    },
  };
}
