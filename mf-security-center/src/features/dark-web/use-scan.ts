import { type Api, darkWebRoutes } from '@holdfast/contracts';
import { type Toast, useScanAction } from '@holdfast/platform';

/** A scan is called complete only once every source has been asked, and has answered. */
async function scan(api: Api, id: string | null): Promise<Toast> {
  const { message, finished, checked, notChecked, reused, newIssues } = await (id
    ? api(darkWebRoutes.scanMonitored, { params: { id } })
    : api(darkWebRoutes.scanDarkWeb, {}));
  if (!finished) return { title: 'Scan Started', description: `${message} Results will appear as they come.` };
  if (reused > 0 && notChecked === 0)
    return { title: checked > 0 ? 'Some Results Are Earlier Ones' : 'Showing Earlier Results', description: message };
  if (checked > 0 && notChecked === 0) return { title: 'Dark Web Scan Complete', description: message };

  const items = await api(darkWebRoutes.listMonitored, {});
  const scanned = items.filter((item) => id === null || item.id === id);
  const [reason = ''] = scanned.flatMap(({ checks }) => checks.flatMap((check) => check.reason ?? []));
  const title =
    checked + reused + newIssues > 0 || scanned.some(({ approval }) => approval === 'waiting')
      ? 'Scan Incomplete'
      : 'Scan Failed';
  return { title, description: `${message} ${reason}`.trim(), destructive: true };
}

/** Takes an item's id, or null for all. */
export const useScan = () => useScanAction('Scan Failed', scan);
