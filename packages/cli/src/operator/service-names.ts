import { type Api, SERVICE_NAMES, teamServiceRoutes } from '@holdfast/contracts';

/** Holdfast's own, and then those that the operator has admitted. */
export async function listServiceNames(api: Api): Promise<string[]> {
  const admitted = await api(teamServiceRoutes.listTeamServices, {});
  return [...SERVICE_NAMES, ...admitted.map(({ name }) => name)];
}
