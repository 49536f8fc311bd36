import type { Migrations } from '@holdfast/service-kit';
import alerts from './0001-alerts.ts';
import subjects from './0002-subjects.ts';
import particulars from './0003-particulars.ts';
import occurrences from './0004-occurrences.ts';

export const migrations: Migrations = {
  '0001-alerts': alerts,
  '0002-subjects': subjects,
  '0003-particulars': particulars,
  '0004-occurrences': occurrences,
};
