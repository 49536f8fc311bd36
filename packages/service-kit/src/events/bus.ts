import type { DomainEvent, EventType } from '@holdfast/contracts';
import type { Announcements } from './announcements.ts';

/** In process or NATS JetStream. Services publish through their outbox, never directly. */
export interface EventBus {
  /** Resolves once the event can no longer be lost. */
  publish(event: DomainEvent): Promise<void>;
  /**
   * Each event goes to one replica of the consumer called `name`, and again until its handler resolves.
   * It may arrive more than once, so handlers are idempotent.
   */
  consume<T extends EventType>(name: string, type: T, handle: (event: DomainEvent<T>) => Promise<void>): Promise<void>;
  /** Each event goes to every watcher that is running at the time. Nothing is retried. */
  watch<T extends EventType>(type: T, handle: (event: DomainEvent<T>) => void): Promise<void>;
  /** Where there can be other processes. */
  announcements?: Announcements;
  close(): Promise<void>;
}
