/** The rules for what a build adds to the shell's own screens. */
import { type Build, dataSlotsSchema } from '@holdfast/contracts';
import { satisfies } from 'compare-versions';

/** The last version of `platform` whose remotes had no slots. */
const BEFORE_SLOTS = '1.6.0';

export const slotModulesOf = ({ settings = [], help = [], faq = [], notices = [] }: Build) => [
  ...settings,
  ...help,
  ...faq,
  ...notices,
];

const sectionOf = (address: string) => address.split(/[/?#]/)[1] ?? '';
const isOwnPage = ({ routes }: Build, address: string) =>
  routes.some(({ path }) => sectionOf(path) === sectionOf(address));

/** Returns an error message, or undefined. No release can turn the shell's links or a service's verdicts away from another team. */
export function slotError(build: Build, others: readonly Build[]): string | undefined {
  const { destinations = {}, searchPages = [], loginServices = [] } = build;
  const foreign = [...Object.values(destinations), ...searchPages.map(({ path }) => path)].find(
    (address) => !isOwnPage(build, address),
  );
  if (foreign) return `It lists the address ${foreign}, which is under none of its routes.`;
  if (build.settings?.some(({ tab }) => tab === 'previews'))
    return 'The address /settings/previews belongs to the shell.';
  for (const other of others) {
    const destination = Object.keys(destinations).find((name) => Object.hasOwn(other.destinations ?? {}, name));
    if (destination) return `The destination ${destination} belongs to ${other.name}.`;
    const service = loginServices.find(({ name }) => other.loginServices?.some((each) => each.name === name));
    if (service) return `The login service ${service.name} belongs to ${other.name}.`;
  }
  return undefined;
}

/**
 * A stored release from before slots lists none, since the shell then held their contents. It takes the bundled build's
 * data, so that search, links, verdicts and deleting scan data go on. Modules cannot be taken from another build.
 */
export function withBundledSlots(release: Build, bundled: Build | undefined): Build {
  if (!bundled || !satisfies(BEFORE_SLOTS, release.requires.platform)) return release;
  const { destinations = {}, dashboardActions, searchPages, ...services } = dataSlotsSchema.parse(bundled);
  return {
    ...services,
    destinations: Object.fromEntries(Object.entries(destinations).filter(([, address]) => isOwnPage(release, address))),
    dashboardActions: dashboardActions?.filter(({ path }) => isOwnPage(release, path)),
    searchPages: searchPages?.filter(({ path }) => isOwnPage(release, path)),
    ...release,
  };
}
