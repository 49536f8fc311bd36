import { siteListRoutes } from '@holdfast/contracts';
import type { DarkWebContext } from '../context.ts';
import { readSiteList } from '../lists/site-lists.ts';
import { fetchCatalogue, HIBP } from '../sources/hibp.ts';
import {
  fetchChangePasswordPages,
  fetchPasswordRules,
  fetchSisterSites,
  RESOURCES,
} from '../sources/password-manager-resources.ts';
import { DIRECTORY, fetchDirectory } from '../sources/two-factor-directory.ts';

export function addSiteListRoutes({ route, db, sourceSettings }: DarkWebContext): void {
  const { hibpUrl, directoryUrl, resourcesUrl } = sourceSettings;
  route(siteListRoutes.getBreachCatalogue, () =>
    readSiteList(db, { name: 'catalogue', source: HIBP, origin: hibpUrl, fetch: fetchCatalogue }),
  );
  route(siteListRoutes.getTwoFactorSites, () =>
    readSiteList(db, { name: 'two-factor-sites', source: DIRECTORY, origin: directoryUrl, fetch: fetchDirectory }),
  );

  const resources = { source: RESOURCES, origin: resourcesUrl };
  route(siteListRoutes.getPasswordRules, () =>
    readSiteList(db, { ...resources, name: 'password-rules', fetch: fetchPasswordRules }),
  );
  route(siteListRoutes.getSisterSites, () =>
    readSiteList(db, { ...resources, name: 'sister-sites', fetch: fetchSisterSites }),
  );
  route(siteListRoutes.getChangePasswordPages, () =>
    readSiteList(db, { ...resources, name: 'change-password-pages', fetch: fetchChangePasswordPages }),
  );
}
