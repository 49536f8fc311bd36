import fs from 'node:fs';
import { type Api, HoldfastError, type ScanType } from '@holdfast/contracts';
import { type Findings, addFinding, runScan } from '@holdfast/file-checks';
import { nodeThreads } from '@holdfast/file-checks/node';
import { isRiskyFile } from '@holdfast/file-checks/risky-files';
import { plural } from '@holdfast/humanize';
import { StartupError } from '@holdfast/service-kit/startup-error';
import { computerId } from '../account/config.ts';
import { withDevice } from '../account/connect.ts';
import { UsageError } from '../../shared/usage-error.ts';
import { findRoots, listFiles, readFile } from '../scan/list-files.ts';
import { recogniseOwnFiles } from '../scan/own-files.ts';
import { quarantineFolder } from '../scan/quarantine-folder.ts';
import { type FoundThreat, quarantineThreats, notifyServer } from '../scan/quarantine-threats.ts';
import { recheckThreats } from '../scan/recheck.ts';
import { createReport, printLine, printCleared } from '../scan/report.ts';
import { printable } from '../../shared/terminal.ts';

/** A threat outranks the rest. 2 is a wrong command line. */
const EXIT = { clean: 0, threat: 1, notScanned: 3, unfinished: 4 };
const SIGNALS = ['SIGINT', 'SIGTERM'];

interface ScanFlags {
  quick?: boolean;
  upload?: boolean;
  quarantine?: boolean;
}

function selectFiles(paths: string[], { quick: isQuick, upload }: ScanFlags) {
  const roots = findRoots(paths);
  const all = listFiles(roots, quarantineFolder());
  // What could not be listed may be a folder, whatever its name.
  const files = isQuick ? all.filter(({ path, reason }) => reason !== undefined || isRiskyFile(path)) : all;
  const scanType: ScanType = isQuick
    ? 'quick'
    : roots.every((root) => fs.statSync(root).isDirectory())
      ? 'full'
      : 'custom';
  const target = `${roots[0]?.toString()}${roots.length > 1 ? ` and ${roots.length - 1} more` : ''}`;
  const engine = upload ? ('clamav' as const) : ('basic' as const);
  return { scanType, engine, target, roots, files, filesLeftOut: all.length - files.length };
}

async function scanSelection(
  api: Api,
  selection: ReturnType<typeof selectFiles>,
  threats: FoundThreat[],
): Promise<number> {
  const report = createReport(selection.files, selection.engine === 'clamav');
  const findings: Findings = new Map();
  const stopping = new AbortController();
  const stop = () => {
    stopping.abort();
  };
  for (const signal of SIGNALS) process.once(signal, stop);
  try {
    const scan = await runScan(api, {
      ...selection,
      source: 'command',
      computerId: computerId(),
      read: readFile,
      isPrivate: recogniseOwnFiles(),
      threads: nodeThreads,
      signal: stopping.signal,
      onStart: (started) => {
        report.start(started);
      },
      onVerdicts(results) {
        for (const { file, result } of results) {
          report.verdict(file, result);
          addFinding(findings, file.path, result);
          if (result.verdict === 'threat') threats.push({ ...result, file });
        }
        report.progress();
      },
    });
    report.end(scan);
    if (scan.status === 'completed')
      await notifyServer(() => recheckThreats(api, { scanId: scan.id }, { ...selection, findings }).then(printCleared));
    if (scan.threatsFound > 0) return EXIT.threat;
    if (scan.status !== 'completed') return EXIT.unfinished;
    return scan.filesNotScanned > 0 ? EXIT.notScanned : EXIT.clean;
  } finally {
    for (const signal of SIGNALS) process.off(signal, stop);
  }
}

/** A folder is empty once its only file, a threat, has been deleted. */
async function recheckEmpty(api: Api, { roots }: ReturnType<typeof selectFiles>): Promise<void> {
  printCleared(await recheckThreats(api, { computerId: computerId() }, { roots, files: [], findings: new Map() }));
}

export async function scan(paths: string[], options: ScanFlags): Promise<number> {
  const threats: FoundThreat[] = [];
  try {
    const selection = selectFiles(paths, options);
    if (selection.files.length === 0) {
      const others = `None of the ${plural(selection.filesLeftOut, 'file')} there is of a risky type.`;
      printLine(`Nothing was scanned. ${selection.filesLeftOut > 0 ? others : 'There are no files there.'}`);
      if (!options.quick) await notifyServer(() => withDevice(({ api }) => recheckEmpty(api, selection)));
      return EXIT.clean;
    }
    return await withDevice(({ api }) =>
      scanSelection(api, selection, threats).finally(async () => {
        if (options.quarantine) await quarantineThreats(api, threats);
        else if (threats.length > 0)
          printLine('Do not open what was found. To lock it away, run this again with --quarantine.');
      }),
    );
  } catch (error) {
    if (error instanceof UsageError) throw error;
    // Any other error would otherwise exit with 1, which a script takes for a threat.
    const isExpected = error instanceof HoldfastError || error instanceof StartupError;
    printLine();
    console.error(isExpected ? printable(`The scan did not finish. ${error.message}`) : error);
    return threats.length > 0 ? EXIT.threat : EXIT.unfinished;
  }
}
