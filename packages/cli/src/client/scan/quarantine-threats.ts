import { antivirusRoutes, type Api, type FileVerdict, HoldfastError } from '@holdfast/contracts';
import type { LocalFile } from './list-files.ts';
import { quarantineFolder } from './quarantine-folder.ts';
import { openQuarantine } from './quarantine-store.ts';
import { printLine } from './report.ts';

export type FoundThreat = Extract<FileVerdict, { verdict: 'threat' }> & { file: LocalFile };

/** What happened on this computer stands whatever the server says, so a failure here is only mentioned. */
export async function notifyServer(request: () => Promise<unknown>): Promise<void> {
  try {
    await request();
  } catch (error) {
    if (!(error instanceof Error)) throw error;
    printLine(`The history on the server was not updated. ${error.message}`);
  }
}

export async function quarantineThreats(api: Api, threats: readonly FoundThreat[]): Promise<void> {
  const quarantine = openQuarantine(quarantineFolder());
  const moved = [];
  for (const { file, id: threatId, threatName, fileHash } of threats) {
    try {
      printLine(
        `QUARANTINED  ${file.path}, as ${await quarantine.add(file.rawPath, { threatId, threatName, fileHash })}`,
      );
      if (threatId) moved.push(threatId);
    } catch (error) {
      if (!(error instanceof HoldfastError)) throw error;
      printLine(`NOT MOVED    ${file.path}: ${error.message}`);
    }
  }
  const body = { isQuarantined: true };
  for (const id of moved) await notifyServer(() => api(antivirusRoutes.reportQuarantine, { params: { id }, body }));
}
