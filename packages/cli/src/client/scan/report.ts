import type { FileVerdict, VirusScan } from '@holdfast/contracts';
import { bytesToRead } from '@holdfast/file-checks';
import {
  describeCoverage,
  describeEngine,
  engineCaveat,
  NOT_SCANNED_REASONS,
  scanLimitation,
} from '@holdfast/file-checks/report';
import { formatBytes, formatNumber, plural } from '@holdfast/humanize';
import { printable } from '../../shared/terminal.ts';
import type { LocalFile } from './list-files.ts';
import { showProgress } from '../../shared/progress.ts';

export function printLine(...lines: (string | null)[]): void {
  showProgress('');
  for (const line of lines) if (line !== null) console.log(printable(line));
}

export function printCleared(count: number): void {
  if (count > 0) printLine(`No longer found: ${plural(count, 'earlier threat')}.`);
}

/** Prints each file that is not clean as its verdict comes, above a line of progress. */
export function createReport(files: readonly LocalFile[], isUploading: boolean) {
  const bytes = files.reduce((sum, file) => sum + bytesToRead(file), 0);
  const done = { files: 0, bytes: 0 };
  return {
    start({ engine }: VirusScan): void {
      const amount = `${plural(files.length, 'file')} (${formatBytes(bytes)})`;
      printLine(
        isUploading
          ? `Uploading ${amount} to the server, which can read them and keeps none. Holdfast’s own files are held back.`
          : `Checking ${amount} on this device. Only the results go to the server.`,
        `Engine: ${describeEngine(engine)}`,
        engineCaveat(engine),
        isUploading ? null : 'If the server has ClamAV, --upload sends the files to it instead.',
      );
    },
    verdict(file: LocalFile, result: FileVerdict): void {
      if (result.verdict === 'not-scanned')
        printLine(`NOT SCANNED  ${file.path}: ${NOT_SCANNED_REASONS[result.reason]}`);
      else if (result.verdict === 'threat') {
        const inside = result.inside ? `, in ${result.inside}` : '';
        printLine(
          `THREAT       ${file.path}: ${result.threatName}${inside}`,
          `             Severity ${result.severity}, SHA-256 ${result.fileHash}`,
        );
      }
      done.files += 1;
      done.bytes += bytesToRead(file);
    },
    progress(): void {
      showProgress(`${formatNumber(done.files)} of ${plural(files.length, 'file')}, ${formatBytes(done.bytes)}`);
    },
    end(scan: VirusScan): void {
      const shortfall = scanLimitation(scan);
      const none = `No threats found in those scanned.${shortfall ? ` ${shortfall}.` : ''}`;
      const threats = scan.threatsFound > 0 ? `${plural(scan.threatsFound, 'threat')} found.` : none;
      printLine(`Scan ${scan.status}: ${describeCoverage(scan)}.${scan.filesScanned > 0 ? ` ${threats}` : ''}`);
    },
  };
}
