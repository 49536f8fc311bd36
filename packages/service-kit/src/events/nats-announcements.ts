import type { NatsConnection } from '@nats-io/transport-node';
import { announcementSchema, type Announcements } from '../announce.ts';
import type { Log } from '../log.ts';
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
            handle(announcementSchema.parse(message.json()));
          } catch (error) {
            log.error({ err: error, upstream: service }, 'A replica’s announcement was missed');
          }
        },
      });
    },
  };
}
