import type { ServiceContext } from '@holdfast/service-kit';
import type { VpnTables } from './tables.ts';

export type VpnContext = ServiceContext<VpnTables>;
