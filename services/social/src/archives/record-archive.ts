/** Turns a browser's report on an archive into checks. Advice and links come from here, never from the report. */
import {
  ApiError,
  ARCHIVE_TOPICS,
  type ArchiveFinding,
  type ArchiveReport,
  type ChecklistStep,
  type SocialPlatform,
} from '@holdfast/contracts';
import { type CheckResult, databaseTime, type NewFinding } from '@holdfast/scan-kit';
import { ARCHIVE_TITLES, archiveCheckName, SOCIAL_SITES } from '@holdfast/security-core';
import { type AccountChange, tablesOf } from '../tables.ts';
import { keepPastEvents } from './past-events.ts';

// An archive's times may be in its owner's zone.
const CLOCK_SLACK_MS = 24 * 3_600_000;
// A zip that was given no date says 1980.
const EARLIEST = new Date('2000-01-01');

const NOT_IN_ARCHIVE = 'The archive says nothing of this.';

const NEXT_STEPS: Record<ArchiveFinding['type'], [ChecklistStep, string]> = {
  two_factor_off: ['second-factor', 'Turn on two-factor authentication, with an authenticator app or a security key.'],
  stale_app: ['connected-apps', 'Remove the app if you no longer use it.'],
  powerful_app: ['connected-apps', 'Remove the app unless you trust it with that much access.'],
  unfamiliar_sign_in: ['sessions', 'If that was not you, sign out every other session and change the password.'],
  contact_changed: ['password', 'If that was not you, change the password and put your own details back.'],
  public_profile: ['privacy', 'Limit who can see the profile, unless you mean it to be public.'],
};

const day = (date: Date) => date.toLocaleDateString('en-US', { dateStyle: 'medium', timeZone: 'UTC' });

function toFinding(platform: SocialPlatform, { key, type, severity, evidence }: ArchiveFinding): NewFinding {
  const [step, recommendedAction] = NEXT_STEPS[type];
  const link = SOCIAL_SITES[platform].settings[step];
  // A sign-in's key is only its country or device, and its evidence has the days.
  const occurrence = type === 'unfamiliar_sign_in' ? evidence : undefined;
  return { key: `${type} ${key}`, type, severity, description: evidence, recommendedAction, link, occurrence };
}

function toResults(platform: SocialPlatform, { topics }: ArchiveReport, madeAt: Date | null): CheckResult[] {
  const sources = [{ name: `Your ${SOCIAL_SITES[platform].name} archive${madeAt ? '' : ' (undated)'}`, url: null }];
  return ARCHIVE_TOPICS.map((topic) => {
    const check = { name: archiveCheckName(topic), title: ARCHIVE_TITLES[topic] };
    const [said, again] = topics.filter((each) => each.topic === topic);
    if (again) throw new ApiError('invalid-request', `The report has the topic ${topic} twice.`);
    if (!said) return { ...check, failure: NOT_IN_ARCHIVE };
    if (!said.isTold) return { ...check, failure: said.summary || NOT_IN_ARCHIVE };
    const findings = said.findings.map((finding) => toFinding(platform, finding));
    const failure = said.isPartial ? 'Only part of the archive could be read for this.' : undefined;
    return { ...check, failure, answer: { result: said.summary, sources, findings, checkedAt: madeAt ?? undefined } };
  });
}

function dateOf(report: ArchiveReport, now: Date): Date | null {
  const madeAt = report.madeAt === null ? null : new Date(report.madeAt);
  if (!madeAt || madeAt < EARLIEST) return null;
  // Once stored, it would make every real archive look older.
  if (madeAt.getTime() > now.getTime() + CLOCK_SLACK_MS)
    throw new ApiError('invalid-request', `This archive is dated ${day(madeAt)}, which is in the future.`);
  return madeAt;
}

/** Resolves to the number of new findings. */
export async function recordArchive(change: AccountChange, report: ArchiveReport): Promise<number> {
  const [trx, { id, data }] = [tablesOf(change), change.subject];
  const now = await databaseTime(trx);
  const madeAt = dateOf(report, now);
  const last = await trx.selectFrom('archives').select('made_at').where('subject_id', '=', id).executeTakeFirst();
  if (last?.made_at && (!madeAt || madeAt < last.made_at)) {
    const cause = madeAt ? `is from ${day(madeAt)}, and is` : 'has no date, so it may be';
    throw new ApiError(
      'conflict',
      `This archive ${cause} older than the last one you scanned, from ${day(last.made_at)}. Ask ${SOCIAL_SITES[data.platform].name} for a new one.`,
    );
  }
  const values = { made_at: madeAt, read_at: now };
  await trx
    .insertInto('archives')
    .values({ subject_id: id, ...values })
    .onConflict((conflict) => conflict.column('subject_id').doUpdateSet(values))
    .execute();
  return change.record(await keepPastEvents(change, toResults(data.platform, report, madeAt)));
}
