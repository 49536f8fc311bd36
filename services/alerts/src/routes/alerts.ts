import { alertRoutes, ApiError } from '@holdfast/contracts';
import { sql } from 'kysely';
import { isDuplicateOf } from '../alerts/duplicates.ts';
import { listAlerts, summaryIdIn } from '../alerts/list.ts';
import type { AlertsContext } from '../context.ts';

export function addAlertRoutes({ route, db, commit }: AlertsContext): void {
  const setDismissed = (userId: string, id: string, dismissed: boolean) =>
    commit(async (trx, emit) => {
      const own = trx.updateTable('alerts').set({ dismissed }).where('user_id', '=', userId);
      const isChosen = (table: string) => sql<boolean>`${id} in (${sql.ref(`${table}.id`)}, ${summaryIdIn(table)})`;
      const { numUpdatedRows } = await own.where(isChosen('alerts')).executeTakeFirstOrThrow();
      if (!numUpdatedRows) throw new ApiError('not-found', 'There is no such alert.');
      await own.where(isDuplicateOf(isChosen('other'))).execute();
      emit('alerts.changed', { userId });
      return { success: true } as const;
    });

  route(alertRoutes.listAlerts, ({ caller }) => listAlerts(db, caller.userId));
  route(alertRoutes.dismissAlert, ({ caller, params }) => setDismissed(caller.userId, params.id, true));
  route(alertRoutes.dismissAlertByPut, ({ caller, params }) => setDismissed(caller.userId, params.id, true));
  route(alertRoutes.restoreAlert, ({ caller, params }) => setDismissed(caller.userId, params.id, false));
}
