import {
  type Api,
  type SetUpCheck,
  HoldfastError,
  operationRoutes,
  releaseRoutes,
  SERVICE_NAMES,
  teamServiceRoutes,
  workRoutesOf,
} from '@holdfast/contracts';
import { plural } from '@holdfast/humanize';
import { checkOf, StartupError } from '@holdfast/service-kit';
import { operatorApi } from './api.ts';

const LATE_SECONDS = 30;
const LATE_ERASURE_MS = 60 * 60 * 1000;

/** A check whose service does not answer is reported as not checked, and never left out. */
async function uncheckedOnFailure(name: string, ask: () => Promise<SetUpCheck[]>): Promise<SetUpCheck[]> {
  try {
    return await ask();
  } catch (error) {
    if (!(error instanceof HoldfastError)) throw error;
    return [checkOf(name).unchecked(error.message, 'Fix the problems above, and run this again.')];
  }
}

async function checkReplicas(api: Api): Promise<SetUpCheck[]> {
  const { ok, problem } = checkOf('Services');
  const { services } = await api(operationRoutes.getReplicas, {});
  const down = services.flatMap(({ name, replicas }) =>
    replicas.filter(({ ready }) => !ready).map(({ address }) => `${name} at ${address}`),
  );
  const faults = services.flatMap(({ name, replicas }) =>
    replicas.flatMap(({ address, refusal }) =>
      refusal === null
        ? []
        : checkOf(`Routes of ${name}`).problem(
            `The table at ${address} was refused. ${refusal}`,
            'Start a release of that service whose table is right.',
          ),
    ),
  );
  if (down.length > 0) faults.unshift(problem(`Not ready: ${down.join(', ')}.`, 'Start them, and read their logs.'));
  if (faults.length > 0) return faults;
  return [
    ok(
      `All ${services.length} are ready, with ${plural(services.flatMap((each) => each.replicas).length, 'replica')}.`,
    ),
  ];
}

async function checkRemotes(api: Api): Promise<SetUpCheck[]> {
  const remotes = await api(releaseRoutes.listRemotes, {});
  const faults = remotes.flatMap(({ name, isEnabled, warning, staged }) => {
    const { off, problem } = checkOf(`Remote ${name}`);
    if (!isEnabled) return [off('It is disabled.', `Run "holdfast remote enable ${name}".`)];
    if (warning) return [problem(warning, `Publish it again, or run "holdfast remote rollback ${name} --to bundled".`)];
    return staged?.warning
      ? [problem(staged.warning, `Run "holdfast remote withdraw ${name}", and stage a new build.`)]
      : [];
  });
  const served = remotes.filter(({ live }) => live !== null).map(({ name }) => name);
  return faults.length > 0 ? faults : [checkOf('Remotes').ok(`Serving ${served.join(', ')}.`)];
}

async function checkService(api: Api, service: string): Promise<SetUpCheck[]> {
  const routes = workRoutesOf(service);
  const [checks, { failedJobs, outboxLagSeconds }] = await Promise.all([
    api(routes.getChecks, {}),
    api(routes.getBacklog, {}),
  ]);
  if (failedJobs > 0)
    checks.push(
      checkOf(`Jobs of ${service}`).problem(
        `${plural(failedJobs, 'job')} given up.`,
        'Run "holdfast jobs" to see why.',
      ),
    );
  if (outboxLagSeconds > LATE_SECONDS) {
    const detail = `The oldest has waited ${Math.round(outboxLagSeconds)} seconds, so alerts are late.`;
    checks.push(checkOf(`Events of ${service}`).problem(detail, 'Check NATS, and the service’s log.'));
  }
  return checks;
}

async function checkTeamServices(api: Api): Promise<SetUpCheck[]> {
  const admitted = await api(teamServiceRoutes.listTeamServices, {});
  const checks = admitted.map(async ({ name, hasToken, waitingErasures, oldestErasureAt }) => {
    const { problem } = checkOf(`The ${name} service`);
    const found = await uncheckedOnFailure(`The ${name} service`, () => checkService(api, name));
    if (!hasToken) found.push(problem('A restore revoked its token.', `Run "holdfast services token ${name}".`));
    if (oldestErasureAt && Date.now() - Date.parse(oldestErasureAt) > LATE_ERASURE_MS) {
      const detail = `It may still hold the data of ${plural(waitingErasures, 'erased account')}.`;
      found.push(problem(detail, 'Start it with its token, and read its log.'));
    }
    return found;
  });
  return (await Promise.all(checks)).flat();
}

/** Asks the running server, since each part knows its own settings and this process may have none of them. */
export async function runSetUpChecks(): Promise<SetUpCheck[]> {
  let api: Api;
  let own: SetUpCheck[];
  try {
    api = operatorApi();
    own = await api(operationRoutes.getGatewayChecks, {});
  } catch (error) {
    if (!(error instanceof StartupError || error instanceof HoldfastError)) throw error;
    return [checkOf('Server').problem(error.message, 'Nothing else can be checked until it answers.')];
  }
  const others = await Promise.all([
    uncheckedOnFailure('Services', () => checkReplicas(api)),
    uncheckedOnFailure('Remotes', () => checkRemotes(api)),
    ...SERVICE_NAMES.map((service) => uncheckedOnFailure(`The ${service} service`, () => checkService(api, service))),
    uncheckedOnFailure('Teams’ services', () => checkTeamServices(api)),
  ]);
  return [...own, ...others.flat()];
}
