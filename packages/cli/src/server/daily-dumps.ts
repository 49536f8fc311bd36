import { SERVICE_NAMES } from '@holdfast/contracts';
import { reportDumps } from '@holdfast/gateway';
import {
  dailyDumps,
  DUMP_CHECK_MS,
  dumpFolder,
  repeat,
  type Repeating,
  type Resources,
  schemaOf,
} from '@holdfast/service-kit';

const SCHEMAS = [...SERVICE_NAMES.map(schemaOf), 'gateway'];

/** Takes a dump whenever a day has passed since the last, and reports how that went for `holdfast doctor`. */
export async function startDailyDumps({ database, settings, log }: Resources): Promise<Repeating> {
  const daily = dailyDumps(database, dumpFolder(settings.dataDir), SCHEMAS);
  // The gateway may not have made its table yet, and a full disk may refuse even this.
  async function report(): Promise<void> {
    try {
      await reportDumps(database, daily.status());
    } catch (error) {
      log.warn({ err: error }, 'The state of the daily dumps was not recorded');
    }
  }
  await report();
  return repeat('The daily dump', DUMP_CHECK_MS, log, () => daily.takeIfDue().finally(report));
}
