/**
 * Which sightings are of one file. The command knows a file's whole path, but a browser knows only the part below what
 * was picked. So sightings are joined when they may well be one file, and each stays live until it is seen to be gone.
 */
import type { ScanEngine } from '@holdfast/contracts';
import type { Selectable } from 'kysely';
import type { AntivirusTables } from '../tables.ts';

export type SightingRow = Selectable<AntivirusTables['sightings']>;
export type Origin = Pick<SightingRow, 'source' | 'device_id' | 'computer_id'>;
export type NewSighting = Omit<SightingRow, 'id' | 'user_id' | 'threat_id' | 'is_live' | 'seen_at'>;

/** A file that is touched before every scan would otherwise gain one each time. */
const MAX_SIGHTINGS = 20;

/** The command is a new device with each sign-in and each credential, so it names its computer. */
export function isSameOrigin(a: Origin, b: Origin): boolean {
  if (a.source !== b.source) return false;
  return a.computer_id && b.computer_id ? a.computer_id === b.computer_id : a.device_id === b.device_id;
}

const comparable = (path: string) => `/${path.normalize().replaceAll('\\', '/')}`;
const isTailOf = (tail: NewSighting, whole: NewSighting) =>
  tail.source === 'browser' && comparable(whole.file_path).endsWith(comparable(tail.file_path));
const isSameTime = (a: NewSighting, b: NewSighting) => a.modified_at !== null && a.modified_at === b.modified_at;

/** Two folders of one name give a browser the same path, so there the file's time must agree too. */
export function isSameLocation(a: NewSighting, b: NewSighting): boolean {
  if (a.file_path !== b.file_path || !isSameOrigin(a, b)) return false;
  return a.source === 'browser' ? a.modified_at === b.modified_at : !a.disk || !b.disk || a.disk === b.disk;
}

function mayBeSameFile(a: NewSighting, b: NewSighting): boolean {
  if (a.file_path === b.file_path && isSameOrigin(a, b)) return true;
  if (a.scan_id === b.scan_id) return false;
  if (a.source === 'command' && b.source === 'command')
    return a.file_path === b.file_path && !a.computer_id !== !b.computer_id;
  const isTimeUnknown = a.modified_at === null || b.modified_at === null;
  const isTimeRight = isSameTime(a, b) || (isTimeUnknown && (a.source !== b.source || isSameOrigin(a, b)));
  return isTimeRight && (isTailOf(a, b) || isTailOf(b, a));
}

/** Two paths that cannot both be one file's, or that one scan listed as two files. */
function areDistinctFiles(a: NewSighting, b: NewSighting): boolean {
  if (a.source === 'command' && b.source === 'command') return !mayBeSameFile(a, b);
  return (a.scan_id === b.scan_id && a.file_path !== b.file_path) || !(isTailOf(a, b) || isTailOf(b, a));
}

/** The threat that `seen` is one more sighting of. `known` are the sightings of files with the same contents. */
export function findThreat(seen: NewSighting, known: readonly SightingRow[]): string | undefined {
  const name = seen.file_path.replace(/^.*[/\\]/, '').normalize();
  const sameName = known.filter(({ file_path }) => file_path.normalize().endsWith(name));
  const match =
    sameName.find((each) => isSameLocation(each, seen)) ??
    sameName.find((each) => {
      if (!mayBeSameFile(each, seen)) return false;
      const others = sameName.filter(({ threat_id }) => threat_id === each.threat_id);
      return others.length < MAX_SIGHTINGS && !others.some((other) => areDistinctFiles(other, seen));
    });
  return match?.threat_id;
}

/** Whether two sightings of one threat end together: they are one place, or two views of a file that has one time. */
export function isSameCopy(a: NewSighting, b: NewSighting): boolean {
  const isOtherView = a.source !== b.source || (a.source === 'browser' && isSameOrigin(a, b));
  return isSameLocation(a, b) || (isOtherView && isSameTime(a, b));
}

/** Whether `engine` would find whatever `finder` did. Each kind finds things that the other does not. */
export function isAsStrong(engine: ScanEngine, finder: ScanEngine): boolean {
  return (
    engine.kind === finder.kind &&
    (engine.signatureDate ?? '') >= (finder.signatureDate ?? '') &&
    engine.addedRuleFiles >= finder.addedRuleFiles
  );
}
