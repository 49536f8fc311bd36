import type { DomainEvent, EventType } from '@holdfast/contracts';
import type { EventBus } from './bus.ts';

interface Subscription {
  type: EventType;
  handle(event: DomainEvent): void | Promise<void>;
}

/** Has no storage of its own: when a consumer fails, so does `publish`, and the event stays in its outbox. */
export function createLocalBus(): EventBus {
  const consumers = new Map<string, Subscription>();
  const watchers: Subscription[] = [];
  return {
    async publish(event) {
      const subscribers = [...watchers, ...consumers.values()].filter(({ type }) => type === event.type);
      const results = await Promise.allSettled(subscribers.map(async (subscriber) => subscriber.handle(event)));
      for (const result of results) if (result.status === 'rejected') throw result.reason;
    },
    consume(name, type, handle) {
      consumers.set(`${name} ${type}`, { type, handle });
      return Promise.resolve();
    },
    watch(type, handle) {
      watchers.push({ type, handle });
      return Promise.resolve();
    },
    close: () => Promise.resolve(),
  };
}
