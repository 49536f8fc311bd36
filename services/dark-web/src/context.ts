import type { Scans } from '@holdfast/scan-kit';
import type { ServiceContext } from '@holdfast/service-kit';
import type { Identifier } from './items/identifier.ts';
import type { ListKey } from './lists/list-key.ts';
import type { QueueLookUp } from './look-ups/types.ts';
import type { DarkWebSettings } from './settings.ts';
import type { CurrentSources } from './sources/index.ts';
import type { DarkWebTables } from './tables.ts';

export interface DarkWebContext extends ServiceContext<DarkWebTables> {
  sourceSettings: DarkWebSettings;
  listKey: ListKey;
  sources: CurrentSources;
  scans: Scans<Identifier, DarkWebTables>;
  queueLookUp: QueueLookUp;
}
