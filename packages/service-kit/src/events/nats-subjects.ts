import { EVENT_ACCESS, type EventType, type PartName } from '@holdfast/contracts';
import { consumerOf } from './access.ts';

export const STREAM = 'HOLDFAST_EVENTS';
export const subjectOf = (type: EventType | '>') => `holdfast.events.${type}`;
/** Outside the stream: an announcement is worth nothing a few seconds later. */
export const replicaSubjectOf = (service: string) => `holdfast.replicas.${service}`;
/** One consumer for each type, because NATS 2.9 cannot filter by several subjects. */
export const durableOf = (consumer: string, type: EventType) => `${consumer}_${type}`.replaceAll('.', '_');
/** Answers and consumed events arrive here, so each user has its own. */
export const inboxOf = (user: string) => `_INBOX.${user}`;

export const consumersOf = (part: PartName) =>
  Object.entries(EVENT_ACCESS[part].consumes).map(([name, type]) => ({
    type,
    durable: durableOf(consumerOf(part, name), type),
  }));

/** A part makes no stream or consumer: NATS lets either one deliver to subjects that its maker may not publish to. */
export function natsPermissionsOf(part: PartName) {
  const { publishes, watches } = EVENT_ACCESS[part];
  const consuming = consumersOf(part).flatMap(({ durable }) => [
    `$JS.API.CONSUMER.INFO.${STREAM}.${durable}`,
    `$JS.API.CONSUMER.MSG.NEXT.${STREAM}.${durable}`,
    `$JS.ACK.${STREAM}.${durable}.>`,
    // The later form of the same, which starts with a domain and an account.
    `$JS.ACK.*.*.${STREAM}.${durable}.>`,
  ]);
  const [announces, hears] = part === 'gateway' ? [[], [replicaSubjectOf('*')]] : [[replicaSubjectOf(part)], []];
  return {
    publish: {
      allow: [...publishes.map(subjectOf), ...announces, '$JS.API.INFO', `$JS.API.STREAM.INFO.${STREAM}`, ...consuming],
    },
    subscribe: { allow: [...watches.map(subjectOf), ...hears, `${inboxOf(part)}.>`] },
  };
}
