import {
  ApiError,
  darkWebRoutes,
  forgetScanRoutes,
  MONITORED_TYPES,
  type MonitoredItem,
  type ScanSummary,
} from '@holdfast/contracts';
import { plural } from '@holdfast/humanize';
import type { Requester, ScannedSubject } from '@holdfast/scan-kit';
import { describeReuse, INVALID_IDENTIFIER } from '@holdfast/security-core';
import type { Caller } from '@holdfast/service-kit';
import { approveAll, approveIfPrivate, readUnapproved } from '../consent/approvals.ts';
import { unconfirmedKeys } from '../consent/confirmations.ts';
import type { DarkWebContext } from '../context.ts';
import { type Identifier, keyOf, readIdentifier } from '../items/identifier.ts';
import { deleteUnused } from '../look-ups/delete-unused.ts';
import { distinctSources } from '../look-ups/report.ts';

const OK = { success: true } as const;

function statusOf({ findings, checks }: ScannedSubject<Identifier>, isWaiting: boolean): MonitoredItem['status'] {
  if (findings.some(({ isResolved }) => !isResolved)) return 'breached';
  if (isWaiting) return 'unconfirmed';
  if (checks.some(({ reason }) => reason !== null)) return 'not_checked';
  return findings.some(({ resolvedBy }) => resolvedBy === 'user') ? 'dealt_with' : 'clear';
}

function withMessage(summary: ScanSummary) {
  const { newIssues, finished, checked, notChecked, reused } = summary;
  const found = newIssues === 0 ? 'no new breaches' : plural(newIssues, 'new breach', 'new breaches');
  const sentences = finished
    ? [
        checked > 0 && `Checked ${plural(checked, 'item')} and found ${found}.`,
        describeReuse(summary),
        notChecked > 0 && `${plural(notChecked, 'item')} could not be fully checked.`,
        checked === 0 && newIssues > 0 && `Found ${found} even so.`,
        checked + notChecked + reused === 0 && 'There is nothing to scan. Add an item first.',
      ]
    : ['The scan is still running.', newIssues > 0 && `It has found ${found} so far.`];
  return { ...summary, message: sentences.filter(Boolean).join(' ') };
}

export function addItemRoutes(context: DarkWebContext): void {
  const { route, db, scans, sources, queueLookUp } = context;

  async function listItems(caller: Caller): Promise<MonitoredItem[]> {
    const { userId } = caller;
    const items = await scans.list(caller);
    const unconfirmed = await unconfirmedKeys(db, userId);
    const unapproved = await readUnapproved(db, userId);
    return items.map((item) => {
      const { data } = item;
      const awaitsConfirmation = unconfirmed.includes(keyOf(data));
      const approval = unapproved.get(keyOf(data)) ?? null;
      return {
        ...item,
        monitoredData: data.value,
        dataType: data.type,
        status: statusOf(item, awaitsConfirmation || approval === 'waiting'),
        awaitsConfirmation,
        approval,
        createdAt: item.createdAt.toISOString(),
      };
    });
  }

  async function scan(requester: Requester, id?: string) {
    await approveIfPrivate(context, requester);
    return withMessage(await scans.scanNow(requester, id));
  }

  route(darkWebRoutes.listMonitored, async (call) => {
    await approveIfPrivate(context, call);
    return listItems(call.caller);
  });

  route(darkWebRoutes.addMonitored, async (call) => {
    const { monitoredData, dataType } = call.body;
    const data = readIdentifier(dataType, monitoredData);
    if (!data) throw new ApiError('invalid-request', INVALID_IDENTIFIER[dataType], { field: 'monitoredData' });
    const id = await scans.add(
      call,
      { key: keyOf(data), label: data.value, data },
      async ({ trx, emit, queueScan }) => {
        if (call.isPrivate) await approveAll(trx, emit, queueLookUp, call.caller.userId);
        await queueScan(call);
      },
    );
    const item = (await listItems(call.caller)).find((each) => each.id === id);
    if (!item) throw new ApiError('conflict');
    return item;
  });

  route(darkWebRoutes.removeMonitored, async ({ caller: { userId }, params }) => {
    await scans.remove(userId, params.id, ({ trx }) => deleteUnused(trx, userId));
    return OK;
  });

  route(forgetScanRoutes.forgetDarkWeb, ({ caller: { userId } }) =>
    scans.removeAll(userId, ({ trx }) => deleteUnused(trx, userId)),
  );

  route(darkWebRoutes.scanDarkWeb, (call) => scan(call));
  route(darkWebRoutes.scanMonitored, (call) => scan(call, call.params.id));

  route(darkWebRoutes.listBreaches, async ({ caller }) =>
    (await scans.findings(caller)).map((finding) => ({
      ...finding,
      monitoringId: finding.subjectId,
      breachSource: finding.extra?.breachSource ?? '',
      breachDate: finding.extra?.breachDate ?? null,
    })),
  );

  route(darkWebRoutes.resolveBreach, async ({ caller, params }) => {
    await scans.resolve(caller.userId, params.id);
    return OK;
  });

  route(darkWebRoutes.reopenBreach, async ({ caller, params }) => {
    await scans.reopen(caller.userId, params.id);
    return OK;
  });

  route(darkWebRoutes.listBreachSources, async () => {
    const all = await sources();
    return distinctSources(all.map(({ credit }) => credit)).map((credit) => {
      const own = all.filter((source) => source.credit.name === credit.name);
      return {
        ...credit,
        types: MONITORED_TYPES.filter((type) => own.some(({ types }) => types.includes(type))),
        isOutside: own.some(({ limits }) => limits),
      };
    });
  });
}
