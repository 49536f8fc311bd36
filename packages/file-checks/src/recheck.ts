/** What a finished scan says of the threats that earlier ones found, for the browser and the command alike. */
import {
  antivirusRoutes,
  type Api,
  type ClearedSighting,
  type FileVerdict,
  type Recheck,
  SCAN_LIMITS,
  type Sighting,
} from '@holdfast/contracts';
import { printablePath } from './report/paths.ts';

/** The verdicts that were not clean, by path as the server keeps it. */
export type Findings = Map<string, FileVerdict[]>;

export function addFinding(findings: Findings, path: string, verdict: FileVerdict): void {
  if (verdict.verdict !== 'clean')
    findings.set(printablePath(path), [...(findings.get(printablePath(path)) ?? []), verdict]);
}

/** The outcome for a sighting at whose path the scan found a file. Null if the threat is there, or may be. */
export function recheckOutcome(
  findings: Findings,
  path: string,
  { fileHash }: Sighting,
): ClearedSighting['outcome'] | null {
  const verdicts = findings.get(path);
  if (!verdicts) return 'clean';
  return verdicts.every((each) => each.verdict === 'threat' && each.fileHash !== fileHash) ? 'gone' : null;
}

/** Resolves to the number of threats that are no longer active. */
export async function clearSightings(
  api: Api,
  recheck: Recheck,
  clearances: readonly ClearedSighting[],
): Promise<number> {
  let total = 0;
  for (let first = 0; first < clearances.length; first += SCAN_LIMITS.listedFiles) {
    const sightings = clearances
      .slice(first, first + SCAN_LIMITS.listedFiles)
      .map(({ id, outcome }) => ({ id, outcome }));
    total += (await api(antivirusRoutes.clearSightings, { body: { ...recheck, sightings } })).cleared;
  }
  return total;
}
