import { recordReport } from './alerts/record.ts';
import type { AlertsContext } from './context.ts';

export async function addConsumers({ consume, commit }: AlertsContext): Promise<void> {
  await consume('record', 'alert.reported', ({ data }) =>
    commit(async (trx, emit) => {
      const { changed, raised } = await recordReport(trx, data);
      if (changed) emit('alerts.changed', { userId: data.userId });
      if (raised.length > 0) emit('alerts.raised', { userId: data.userId, alerts: raised });
    }),
  );
}
