import { archiveReportSchema, type ArchiveTopic, type SocialPlatform } from '@holdfast/contracts';
import { expect } from 'vitest';
import { type ArchiveScan, scanArchive } from '../src/index.ts';
import { ARCHIVES, HANDLE } from './archives.ts';
import { type Files, zipOf } from './zip.ts';

/** Scans the platform's made-up archive with some files replaced, or removed by `undefined`. */
export async function scanWith(platform: SocialPlatform, changes: Files = {}, zipOptions?: object) {
  const files = Object.entries({ ...ARCHIVES[platform], ...changes }).filter(([, content]) => content !== undefined);
  const scan = await scanArchive(await zipOf(Object.fromEntries(files), zipOptions), { platform, username: HANDLE });
  expect(archiveReportSchema.parse(scan.report)).toEqual(scan.report);
  return scan;
}

export const topicOf = ({ report }: ArchiveScan, name: ArchiveTopic) =>
  report.topics.find(({ topic }) => topic === name);

/** Each topic in turn: "fine", "not told" or its findings. */
export const outline = ({ report }: ArchiveScan) =>
  report.topics.map(({ isTold, findings }) =>
    findings.length > 0
      ? findings.map(({ severity, evidence }) => `${severity}: ${evidence}`)
      : isTold
        ? 'fine'
        : 'not told',
  );
