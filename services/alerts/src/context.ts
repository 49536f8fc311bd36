import type { ServiceContext } from '@holdfast/service-kit';
import type { AlertTables } from './tables.ts';

export type AlertsContext = ServiceContext<AlertTables>;
