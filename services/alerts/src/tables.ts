import type { EventData } from '@holdfast/contracts';
import type { Generated } from 'kysely';

export interface AlertTables {
  alerts: {
    user_id: string;
    kind: string;
    key: string;
    id: Generated<string>;
    item_id: string | null;
    subject: string | null;
    particulars: NonNullable<EventData<'alert.reported'>['alerts'][number]['particulars']> | null;
    occurrence: string | null;
    sequence: number;
    /** A cleared alert keeps its row for a time, so that a late copy of the event that raised it changes nothing. */
    active: boolean;
    dismissed: Generated<boolean>;
    created_at: Generated<Date>;
    reported_at: Generated<Date>;
  };
}
