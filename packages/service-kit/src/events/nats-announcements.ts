import type { NatsConnection } from '@nats-io/transport-node';
import type { Log } from '../log.ts';
import { announcementSchema, type Announcements } from './announcements.ts';
import { replicaSubjectOf } from './nats-subjects.ts';

export function announcementsOver(connection: NatsConnection, log: Log): Announcements {
  return {
    send(service, announcement) {
      connection.publish(replicaSubjectOf(service), JSON.stringify(announcement));
    },
    listen(service, handle) {
      connection.subscribe(replicaSubjectOf(service), {
        callback(failure, message) {
          try {
            if (failure) throw failure;
            // Any part can have NATS deliver an event of its own here, by naming this subject for the reply.
            if (message.subject !== replicaSubjectOf(service)) throw new Error(`It was sent to ${message.subject}`);
            handle(announcementSchema.parse(message.json()));
          } catch (error) {
            log.error({ err: error, upstream: service }, 'A replica’s announcement was missed');
          }
        },
      });
    },
  };
}
