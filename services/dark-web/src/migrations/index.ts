import { scanTables } from '@holdfast/scan-kit';
import type { Migrations } from '@holdfast/service-kit';
import lookUps from './0002-look-ups.ts';
import approvals from './0003-approvals.ts';
import askers from './0004-askers.ts';
import doubtfulAnswers from './0005-doubtful-answers.ts';
import marks from './0006-marks.ts';
import cheaperLookUps from './0007-cheaper-look-ups.ts';

export const migrations: Migrations = {
  '0001-scans': scanTables('dark_web'),
  '0002-look-ups': lookUps,
  '0003-approvals': approvals,
  '0004-askers': askers,
  '0005-doubtful-answers': doubtfulAnswers,
  '0006-marks': marks,
  '0007-cheaper-look-ups': cheaperLookUps,
};
