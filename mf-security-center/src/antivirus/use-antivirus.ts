import {
  antivirusRoutes,
  type Api,
  countOf,
  describeCoverage,
  type ScanEngine,
  type ScanType,
  type VirusScan,
} from '@holdfast/contracts';
import { hasCode, sentenceFor, type Toast, usePlatform, useRefreshScans, useScanQuery } from '@holdfast/platform';
import { useSyncExternalStore } from 'react';
import { chooseFiles, readProgress, scanHere, watchProgress } from './scan-here.ts';

async function readHistory(api: Api) {
  const [scans, threats] = await Promise.all([
    api(antivirusRoutes.listVirusScans, {}),
    api(antivirusRoutes.listThreats, {}),
  ]);
  return { scans, threats };
}

export const useHistory = () => useScanQuery(['antivirus', 'history'], readHistory);

/** Apart from the history, which must show even while the engine is slow to answer. */
export const useEngine = () => useScanQuery(['antivirus', 'engine'], (api) => api(antivirusRoutes.getScanEngine, {}));

export const useReport = (id: string) =>
  useScanQuery(['antivirus', 'report', id], (api) => api(antivirusRoutes.getScanReport, { params: { id } }));

export function useProgress() {
  const { user } = usePlatform();
  const progress = useSyncExternalStore(watchProgress, readProgress);
  return progress?.userId === user.id ? progress : null;
}

function toastFor(scan: VirusScan): Toast {
  const description = `${describeCoverage(scan)}.`;
  if (scan.threatsFound > 0) {
    const title = scan.threatsFound === 1 ? 'Threat Found' : 'Threats Found';
    return {
      title,
      description: `${description} Do not open the ${countOf(scan.threatsFound, 'file')} listed.`,
      destructive: true,
    };
  }
  if (scan.status === 'cancelled') return { title: 'Scan Cancelled', description };
  if (scan.status !== 'completed' || scan.filesNotScanned > 0) return { title: 'Scan Incomplete', description };
  return { title: 'Scan Complete', description: `${description} No threats found.` };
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
          : 'That folder has no files.';
      toast({ title: 'Nothing to Scan', description });
      return;
    }
    try {
      const scan = await scanHere({ api, userId: user.id }, { ...chosen, engine }, ({ filesTotal }) => {
        toast({ title: 'Scan Started', description: `Scanning ${countOf(filesTotal, 'file')}.` });
        void refresh();
      });
      toast(toastFor(scan));
    } catch (error) {
      const description = hasCode(error, 'locked', 'signed-out')
        ? 'The scan stopped when Holdfast was locked.'
        : sentenceFor(error, 'Please try again.');
      toast({ title: 'Scan Failed', description, destructive: true });
    }
    await refresh();
  };
}
