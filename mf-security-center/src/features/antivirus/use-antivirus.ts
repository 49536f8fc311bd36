import { antivirusRoutes, type Api, type ScanEngine, type ScanType, type VirusScan } from '@holdfast/contracts';
import type { Findings } from '@holdfast/file-checks';
import { describeCoverage, scanLimitation } from '@holdfast/file-checks/report';
import { plural, pluralForm } from '@holdfast/humanize';
import { errorMessage, hasCode, type Toast, usePlatform, useRefreshScans, useScanQuery } from '@holdfast/platform';
import { useSyncExternalStore } from 'react';
import { chooseFiles, readProgress, readQuestion, recheckInTab, scanInTab, watchProgress } from './tab-scan.ts';

async function readHistory(api: Api) {
  const [scans, threats] = await Promise.all([
    api(antivirusRoutes.listVirusScans, {}),
    api(antivirusRoutes.listThreats, {}),
  ]);
  return { scans, threats };
}

export const useHistory = () => useScanQuery(['antivirus', 'history'], readHistory);

/** A separate query from the history, which must show even while the engine is slow to answer. */
export const useEngine = () => useScanQuery(['antivirus', 'engine'], (api) => api(antivirusRoutes.getScanEngine, {}));

export const useReport = (id: string) =>
  useScanQuery(['antivirus', 'report', id], (api) => api(antivirusRoutes.getScanReport, { params: { id } }));

export function useProgress() {
  const { user } = usePlatform();
  const progress = useSyncExternalStore(watchProgress, readProgress);
  return progress?.userId === user.id ? progress : null;
}

export function useQuestion() {
  const { user } = usePlatform();
  const question = useSyncExternalStore(watchProgress, readQuestion);
  return question?.userId === user.id ? question : null;
}

function toastFor(scan: VirusScan): Toast {
  const description = `${describeCoverage(scan)}.`;
  if (scan.threatsFound > 0) {
    const title = `${pluralForm(scan.threatsFound, 'Threat')} Found`;
    return {
      title,
      description: `${description} Do not open the ${plural(scan.threatsFound, 'file')} listed.`,
      destructive: true,
    };
  }
  if (scan.status === 'cancelled') return { title: 'Scan Cancelled', description };
  if (scan.status !== 'completed' || scan.filesNotScanned > 0) return { title: 'Scan Incomplete', description };
  const shortfall = scanLimitation(scan);
  return {
    title: 'Scan Complete',
    description: `${description} No threats found.${shortfall ? ` ${shortfall}.` : ''}`,
  };
}

async function describeClearing(clearing: Promise<number>): Promise<string> {
  try {
    const cleared = await clearing;
    return cleared > 0 ? ` No longer found: ${plural(cleared, 'earlier threat')}.` : '';
  } catch {
    return ' Earlier threats could not be updated, so they are still listed.';
  }
}

export function useStartScan(engine: ScanEngine['kind']) {
  const { api, user, toast } = usePlatform();
  const refresh = useRefreshScans();
  return async (scanType: ScanType, picked: readonly File[]): Promise<void> => {
    const chosen = chooseFiles(scanType, picked);
    if (chosen.files.length === 0) {
      const description =
        picked.length > 0
          ? 'No file there is of a risky type. A full scan takes them all.'
          : 'That folder has no files. If you have deleted a threat from it, mark that as dealt with.';
      toast({ title: 'Nothing to Scan', description });
      return;
    }
    const account = { api, userId: user.id };
    const findings: Findings = new Map();
    try {
      const scan = await scanInTab(account, { ...chosen, engine }, findings, ({ filesTotal }) => {
        toast({ title: 'Scan Started', description: `Scanning ${plural(filesTotal, 'file')}.` });
        void refresh();
      });
      const note =
        scan.status === 'completed'
          ? await describeClearing(recheckInTab(account, scan.id, chosen.files, findings))
          : '';
      const outcome = toastFor(scan);
      toast({ ...outcome, description: `${outcome.description ?? ''}${note}` });
    } catch (error) {
      const description = hasCode(error, 'locked', 'signed-out')
        ? 'The scan stopped when Holdfast was locked.'
        : errorMessage(error, 'Please try again.');
      toast({ title: 'Scan Failed', description, destructive: true });
    }
    await refresh();
  };
}
