/** What a build must be to be served. Each rule returns an error message, or undefined. */
import { ApiError, type Build, RESERVED_PATH_SEGMENTS } from '@holdfast/contracts';
import { satisfies } from 'compare-versions';
import type { SharedVersions } from '../web/bundled.ts';
import { slotModulesOf } from './slots.ts';

export const refused = (cause: string) => new ApiError('release-refused', `${cause} Nothing has changed.`);

function meets(version: string, range: string): boolean {
  try {
    return satisfies(version, range);
  } catch {
    return false;
  }
}

export function versionError({ requires }: Build, sharedVersions: SharedVersions): string | undefined {
  const name = (['platform', 'ui'] as const).find((each) => !meets(sharedVersions[each], requires[each]));
  return name && `It needs ${name} ${requires[name]}, and this server's shell has ${sharedVersions[name]}.`;
}

const sectionOf = (path: string) => path.split('/')[1] ?? '';
const pagesOf = ({ routes, publicPages = [] }: Build) => [...routes, ...publicPages];

/** The first part of an address has one owner, so that no release can take over another team's page. */
export function routeError(build: Build, others: readonly Build[]): string | undefined {
  for (const { path } of pagesOf(build)) {
    const section = sectionOf(path);
    if (!/^[a-z0-9-]+$/.test(section)) return `The route ${path} must start with a fixed word in lower case.`;
    const owner = RESERVED_PATH_SEGMENTS.some((each) => each === section)
      ? 'the shell'
      : others.find((other) => pagesOf(other).some((route) => sectionOf(route.path) === section))?.name;
    if (owner) return `Addresses under /${section} belong to ${owner}.`;
  }
  const mixed = build.publicPages?.find(({ path }) =>
    build.routes.some((route) => sectionOf(route.path) === sectionOf(path)),
  );
  return mixed && `Addresses under /${sectionOf(mixed.path)} cannot hold both public pages and routes.`;
}

export function listingError(build: Build): string | undefined {
  const { name, entry, integrity, files, modules, menu, widgets } = build;
  const file = files.find((each) => entry === `/remotes/${name}/${each.name}`);
  if (!file?.name.endsWith('.js')) return 'Its entry is not one of its scripts.';
  if (file.integrity !== integrity) return 'Its entry does not have the hash that is listed for it.';
  const missing = [...pagesOf(build), ...menu, ...widgets, ...slotModulesOf(build)].find(
    ({ module }) => module && !modules.includes(module),
  );
  return missing && `It lists the module ${missing.module}, and does not expose it.`;
}
