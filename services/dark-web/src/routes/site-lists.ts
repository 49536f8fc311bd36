import { siteListRoutes } from '@holdfast/contracts';
import type { DarkWebContext } from '../context.ts';
import { readSiteList } from '../lists/site-lists.ts';
import { fetchCatalogue, HIBP } from '../sources/hibp.ts';
import { DIRECTORY, fetchDirectory } from '../sources/two-factor-directory.ts';

export function addSiteListRoutes({ route, db, sourceSettings }: DarkWebContext): void {
  const { hibpUrl, directoryUrl } = sourceSettings;
  route(siteListRoutes.getBreachCatalogue, () =>
    readSiteList(db, { name: 'catalogue', source: HIBP, origin: hibpUrl, fetch: fetchCatalogue }),
  );
  route(siteListRoutes.getTwoFactorSites, () =>
    readSiteList(db, { name: 'two-factor-sites', source: DIRECTORY, origin: directoryUrl, fetch: fetchDirectory }),
  );
}
