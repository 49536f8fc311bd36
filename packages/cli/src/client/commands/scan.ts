import fs from 'node:fs';
import { type Api, HoldfastError, type ScanType } from '@holdfast/contracts';
import { type Findings, noteFinding, runScan } from '@holdfast/file-checks';
import { nodeThreads } from '@holdfast/file-checks/node';
import { isRiskyFile } from '@holdfast/file-checks/risky-files';
import { plural } from '@holdfast/humanize';
import { StartupError } from '@holdfast/service-kit/startup-error';
import { computerId } from '../account/config.ts';
import { withDevice } from '../account/connect.ts';
import { type Command, readArguments, UsageError } from '../../shared/command.ts';
import { findRoots, listFiles, readFile } from '../scan/list-files.ts';
import { recogniseOwnFiles } from '../scan/own-files.ts';
import { quarantineFolder } from '../scan/quarantine-folder.ts';
import { type FoundThreat, quarantineThreats, tellServer } from '../scan/quarantine-threats.ts';
import { recheckThreats } from '../scan/recheck.ts';
import { createReport, say, sayCleared } from '../scan/report.ts';
import { printable } from '../../shared/terminal.ts';

/** A threat outranks the rest. 2 is a wrong command line. */
const EXIT = { clean: 0, threat: 1, notScanned: 3, unfinished: 4 };
const SIGNALS = ['SIGINT', 'SIGTERM'];

function choose(paths: string[], { quick: isQuick, upload }: { quick: boolean; upload: boolean }) {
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

async function scanChosen(api: Api, chosen: ReturnType<typeof choose>, threats: FoundThreat[]): Promise<number> {
  const report = createReport(chosen.files, chosen.engine === 'clamav');
  const findings: Findings = new Map();
  const stopping = new AbortController();
  const stop = () => {
    stopping.abort();
  };
  for (const signal of SIGNALS) process.once(signal, stop);
  try {
    const scan = await runScan(api, {
      ...chosen,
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
          noteFinding(findings, file.path, result);
          if (result.verdict === 'threat') threats.push({ ...result, file });
        }
        report.progress();
      },
    });
    report.end(scan);
    if (scan.status === 'completed')
      await tellServer(() => recheckThreats(api, { scanId: scan.id }, { ...chosen, findings }).then(sayCleared));
    if (scan.threatsFound > 0) return EXIT.threat;
    if (scan.status !== 'completed') return EXIT.unfinished;
    return scan.filesNotScanned > 0 ? EXIT.notScanned : EXIT.clean;
  } finally {
    for (const signal of SIGNALS) process.off(signal, stop);
  }
}

/** A folder is empty once its only file, a threat, has been deleted. */
async function recheckEmpty(api: Api, { roots }: ReturnType<typeof choose>): Promise<void> {
  sayCleared(await recheckThreats(api, { computerId: computerId() }, { roots, files: [], findings: new Map() }));
}

export const scan: Command = {
  help: [
    ['scan PATH…', 'Scan files and folders. Exits with 1 on a threat, 3 if a file was not scanned, 4 if cut short'],
    ['  --quick', '  Only the risky file types'],
    ['  --upload', '  Send the files to the server’s ClamAV, in place of the basic checks on this device'],
    ['  --quarantine', '  Move what it finds into quarantine'],
  ],
  takesPaths: true,
  async run(args) {
    const { values, positionals } = readArguments(args, {
      quick: { type: 'boolean', default: false },
      upload: { type: 'boolean', default: false },
      quarantine: { type: 'boolean', default: false },
    });
    if (positionals.length === 0) throw new UsageError('Name a file or a folder, as in "holdfast scan ~/Downloads".');
    const threats: FoundThreat[] = [];
    try {
      const chosen = choose(positionals, values);
      if (chosen.files.length === 0) {
        const others = `None of the ${plural(chosen.filesLeftOut, 'file')} there is of a risky type.`;
        say(`Nothing was scanned. ${chosen.filesLeftOut > 0 ? others : 'There are no files there.'}`);
        if (!values.quick) await tellServer(() => withDevice(({ api }) => recheckEmpty(api, chosen)));
        return EXIT.clean;
      }
      return await withDevice(({ api }) =>
        scanChosen(api, chosen, threats).finally(async () => {
          if (values.quarantine) await quarantineThreats(api, threats);
          else if (threats.length > 0)
            say('Do not open what was found. To lock it away, run this again with --quarantine.');
        }),
      );
    } catch (error) {
      if (error instanceof UsageError) throw error;
      // Any other error would otherwise exit with 1, which a script takes for a threat.
      const isExpected = error instanceof HoldfastError || error instanceof StartupError;
      say();
      console.error(isExpected ? printable(`The scan did not finish. ${error.message}`) : error);
      return threats.length > 0 ? EXIT.threat : EXIT.unfinished;
    }
  },
};
