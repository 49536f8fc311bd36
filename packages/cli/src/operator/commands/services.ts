import { operationRoutes, teamServiceRoutes } from '@holdfast/contracts';
import { printTable } from '../../shared/terminal.ts';
import { operatorApi } from '../api.ts';

export async function list(): Promise<void> {
  const api = operatorApi();
  const [{ services }, admitted] = await Promise.all([
    api(operationRoutes.getReplicas, {}),
    api(teamServiceRoutes.listTeamServices, {}),
  ]);
  printTable(
    ['SERVICE', 'PREFIX', 'REPLICA', 'ROUTES', 'STATE'],
    services.flatMap(({ name, replicas }) =>
      replicas.map(({ address, ready, routes, refusal }) => [
        name,
        admitted.find((each) => each.name === name)?.prefix ?? 'built in',
        address,
        String(routes),
        refusal === null ? (ready ? 'ready' : 'not ready') : `table refused: ${refusal}`,
      ]),
    ),
  );
}

/** The token alone goes to standard output, so that it can be sent straight to a file. */
function printToken(token: string): void {
  console.error('Start it with this token as HOLDFAST_SERVICE_TOKEN. It is shown only this once.');
  console.log(token);
}

export async function admit(service: string, options: { address: string[]; prefix?: string }): Promise<void> {
  const body = { addresses: options.address, prefix: options.prefix };
  const { prefix, token } = await operatorApi()(teamServiceRoutes.admitService, { params: { service }, body });
  console.error(
    `${service} has ${prefix}, at ${body.addresses.join(' and ')}.${token ? '' : ' Its token is the same.'}`,
  );
  if (token) printToken(token);
}

export async function replaceToken(service: string): Promise<void> {
  printToken((await operatorApi()(teamServiceRoutes.replaceServiceToken, { params: { service } })).token);
}

export async function remove(service: string): Promise<void> {
  await operatorApi()(teamServiceRoutes.removeService, { params: { service } });
  console.log(`Removed ${service}. It will hear of no more erased accounts, so delete its data and its dumps.`);
}
