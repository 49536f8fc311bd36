import { alertRoutes, ApiError } from '@holdfast/contracts';
import { defineService } from '@holdfast/service-kit';
import { sql } from 'kysely';
import { listAlerts, summaryIdIn } from './list.ts';
import alerts from './migrations/0001-alerts.ts';
import subjects from './migrations/0002-subjects.ts';
import particulars from './migrations/0003-particulars.ts';
import occurrences from './migrations/0004-occurrences.ts';
import { recordReport } from './record.ts';
import { RETENTION } from './retention.ts';
import { isCopyOf } from './same-cause.ts';
import type { AlertTables } from './tables.ts';

export const alertsService = defineService<AlertTables>({
  name: 'alerts',
  migrations: {
    '0001-alerts': alerts,
    '0002-subjects': subjects,
    '0003-particulars': particulars,
    '0004-occurrences': occurrences,
  },
  async setUp({ route, db, commit, consume, retain }) {
    retain(RETENTION);
    await consume('record', 'alert.reported', ({ data }) =>
      commit(async (trx, emit) => {
        const { changed, raised } = await recordReport(trx, data);
        if (changed) emit('alerts.changed', { userId: data.userId });
        if (raised.length > 0) emit('alerts.raised', { userId: data.userId, alerts: raised });
      }),
    );

    const setDismissed = (userId: string, id: string, dismissed: boolean) =>
      commit(async (trx, emit) => {
        const own = trx.updateTable('alerts').set({ dismissed }).where('user_id', '=', userId);
        const isChosen = (table: string) => sql<boolean>`${id} in (${sql.ref(`${table}.id`)}, ${summaryIdIn(table)})`;
        const { numUpdatedRows } = await own.where(isChosen('alerts')).executeTakeFirstOrThrow();
        if (!numUpdatedRows) throw new ApiError('not-found', 'There is no such alert.');
        await own.where(isCopyOf(isChosen('other'))).execute();
        emit('alerts.changed', { userId });
        return { success: true } as const;
      });

    route(alertRoutes.listAlerts, ({ caller }) => listAlerts(db, caller.userId));
    route(alertRoutes.dismissAlert, ({ caller, params }) => setDismissed(caller.userId, params.id, true));
    route(alertRoutes.dismissAlertByPut, ({ caller, params }) => setDismissed(caller.userId, params.id, true));
    route(alertRoutes.restoreAlert, ({ caller, params }) => setDismissed(caller.userId, params.id, false));
  },
});
