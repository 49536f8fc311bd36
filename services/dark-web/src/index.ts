import { openScans, scanTables } from '@holdfast/scan-kit';
import { defineService } from '@holdfast/service-kit';
import { serveApprovals } from './approvals.ts';
import { checkSources } from './check.ts';
import { serveConfirmations } from './confirmations.ts';
import { openListKey } from './lists/list-key.ts';
import { serveLists } from './lists/routes.ts';
import { sweepUnwanted } from './look-ups/forget.ts';
import { openLookUps, type QueueLookUp } from './look-ups/look-up-job.ts';
import { sweepCalls } from './look-ups/turns.ts';
import { keepMarks } from './marks.ts';
import lookUps from './migrations/0002-look-ups.ts';
import approvals from './migrations/0003-approvals.ts';
import askers from './migrations/0004-askers.ts';
import doubtfulAnswers from './migrations/0005-doubtful-answers.ts';
import marks from './migrations/0006-marks.ts';
import { serveMonitoring } from './monitoring.ts';
import { itemScans } from './scan-item.ts';
import { readDarkWebSettings } from './settings.ts';
import { serveSiteLists } from './site-lists.ts';
import { openSources } from './sources/index.ts';
import type { DarkWebTables } from './tables.ts';
import { answerWants } from './wants.ts';

export const darkWebService = defineService<DarkWebTables>({
  name: 'dark-web',
  migrations: {
    '0001-scans': scanTables('dark_web'),
    '0002-look-ups': lookUps,
    '0003-approvals': approvals,
    '0004-askers': askers,
    '0005-doubtful-answers': doubtfulAnswers,
    '0006-marks': marks,
  },
  async setUp(context) {
    const { db, env, every, secrets } = context;
    const settings = readDarkWebSettings(env, context.settings.offline);
    const listKey = openListKey(secrets);
    const sources = openSources(db, settings, listKey);

    // Scans queue look-ups, and look-ups record on scans. No job runs until both exist.
    const scans = await openScans(
      context,
      itemScans(context, (...job) => queueLookUp(...job)),
    );
    const queueLookUp: QueueLookUp = openLookUps(context, scans, sources, settings.reuseSeconds);

    await answerWants(context, queueLookUp);
    await keepMarks(context, queueLookUp);
    await serveConfirmations(context, scans.limiter, queueLookUp);
    serveApprovals(context, queueLookUp);
    serveMonitoring(context, scans, sources, queueLookUp);
    serveLists(context, listKey);
    serveSiteLists(context, settings);
    context.check(() => checkSources(db, sources, listKey));
    every('Forgetting what is no longer wanted', 60 * 60_000, async () => {
      await sweepUnwanted(db);
      await sweepCalls(db);
    });
  },
});
