/** What the browser and the command both say of a scan. */
import type { NotScannedReason, ScanEngine, VirusScan } from '@holdfast/contracts';
import { formatNumber, plural } from '@holdfast/humanize';

export const NOT_SCANNED_REASONS: Record<NotScannedReason, string> = {
  'too-large': 'It is larger than the limit of 100 MB.',
  unreadable: 'It could not be read on this device.',
  link: 'It is a link that leads out of what was chosen, or nowhere.',
  special: 'It is a pipe, a socket or a device, and not a file.',
  encrypted: 'It is encrypted, in whole or in part.',
  'over-limits': 'It is too large, or too deeply nested, for the engine to see all of it.',
  unsupported: 'It is packed in a way that the engine cannot open.',
  damaged: 'It is damaged, and could not be unpacked.',
  slow: 'The engine took too long over it.',
  failed: 'The engine could not scan it.',
  private:
    'It looks like one of Holdfast’s own files or a password export, so it is kept from the server and its rules.',
};

const STALE_DAYS = 7;

export function describeEngine({ kind, version, signatureDate }: ScanEngine): string {
  if (kind === 'basic') return 'Basic checks';
  if (version === null) return 'ClamAV';
  return `ClamAV ${version}, ${signatureDate ? `signatures of ${signatureDate}` : 'no official signatures'}`;
}

/** Why "no threats" from this engine means less than it sounds. */
export function engineCaveat({ kind, signatureDate }: ScanEngine, now = Date.now()): string | null {
  if (kind === 'basic') {
    return 'Basic checks find programs disguised as documents, macros that run by themselves, PDFs that launch programs and the standard test virus (EICAR). They do not know individual viruses.';
  }
  if (signatureDate === null) return 'ClamAV has no official signatures on this server, so it will miss most malware.';
  const days = Math.floor((now - Date.parse(signatureDate)) / 86_400_000);
  return days > STALE_DAYS ? `ClamAV’s signatures are ${days} days old, so it will miss newer malware.` : null;
}

/** Why a scan that found no threats does not show its files to be safe, or null if it does. */
export function scanLimitation(scan: VirusScan): string | null {
  const { status, filesNotScanned, filesLeftOut, engine, startTime } = scan;
  if (status !== 'completed' || filesNotScanned > 0 || filesLeftOut > 0) return 'Partial scan';
  if (engineCaveat(engine, Date.parse(startTime)) === null) return null;
  if (engine.kind === 'basic') return 'Basic checks only';
  return engine.signatureDate ? 'Old signatures' : 'No official signatures';
}

/** Accounts for every file. */
export function describeCoverage({ filesTotal, filesScanned, filesNotScanned, filesLeftOut, status }: VirusScan) {
  const rest: [number, string][] = [
    [filesNotScanned, 'not scanned'],
    [filesTotal - filesScanned - filesNotScanned, status === 'running' ? 'to go' : 'not reached'],
    [filesLeftOut, 'of other types left out'],
  ];
  return [
    `${plural(filesScanned, 'file')} scanned`,
    ...rest.flatMap(([count, words]) => (count > 0 ? `${formatNumber(count)} ${words}` : [])),
  ].join(', ');
}
