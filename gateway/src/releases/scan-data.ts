import { type Registry, servedBuilds } from './registry.ts';

/**
 * A service keeps its data while its remote is off, so a bundled build's list always counts. A release that is not served
 * may have been disabled as hostile, so its paths are not called, and the user is told that its data stays.
 */
export function listScanData(registry: Registry) {
  const builds = [...registry.remotes.map(({ bundled }) => bundled), ...servedBuilds(registry)];
  const kinds = new Map(builds.flatMap((build) => build?.scanData ?? []).map((kind) => [kind.path, kind]));
  const leftOut = registry.remotes.filter(({ released }) => released?.scanData?.some(({ path }) => !kinds.has(path)));
  return { kinds: [...kinds.values()], leftOut: leftOut.map(({ name }) => name) };
}
