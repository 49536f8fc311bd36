import { type Api, hasCode, idSchema, SERVICE_NAMES, type ServiceName, workRoutesOf } from '@holdfast/contracts';
import { plural } from '@holdfast/humanize';
import { type Command, readArguments, UsageError } from '../../shared/command.ts';
import { operatorApi } from '../api.ts';
import { asJson, printTable, utc } from '../../shared/terminal.ts';

/** A service that is down is named, and the others still answer. */
async function askEach<Result>(
  services: readonly ServiceName[],
  ask: (api: Api, service: ServiceName) => Promise<Result>,
) {
  const api = operatorApi();
  const answers: Result[] = [];
  for (const service of services) {
    try {
      answers.push(await ask(api, service));
    } catch (error) {
      if (!hasCode(error, 'unavailable')) throw error;
      console.error(`Not checked: the ${service} service does not answer.`);
    }
  }
  return { answers, isWhole: answers.length === services.length };
}

async function list(services: readonly ServiceName[], inJson: boolean): Promise<number> {
  const { answers, isWhole } = await askEach(services, async (api, service) => {
    const { jobs } = await api(workRoutesOf(service).listTroubledJobs, {});
    return jobs.map((job) => ({ service, ...job }));
  });
  const jobs = answers.flat();
  if (inJson) console.log(asJson(jobs));
  else if (jobs.length === 0) console.log(`No job is failing${isWhole ? '' : ' in the others'}.`);
  else
    printTable(
      ['ID', 'SERVICE', 'KIND', 'STATE', 'ATTEMPTS', 'FAILED (UTC)', 'WHY'],
      jobs.map((job) => [
        job.id,
        job.service,
        job.kind,
        job.state === 'failed' ? 'given up' : 'retrying',
        String(job.attempts),
        utc(job.failedAt),
        job.error ?? '-',
      ]),
    );
  return isWhole ? 0 : 1;
}

async function retry(services: readonly ServiceName[], id?: string): Promise<number> {
  const { answers, isWhole } = await askEach(services, (api, service) =>
    api(workRoutesOf(service).retryJobs, { body: { id } }),
  );
  const total = answers.reduce((sum, { retried }) => sum + retried, 0);
  if (id && total === 0) {
    console.error('No job with that ID is waiting after a failure. It may be running, or done.');
    return 1;
  }
  console.log(`Queued ${plural(total, 'job')} again.`);
  return isWhole || id ? 0 : 1;
}

export const jobs: Command = {
  help: [
    ['jobs [--service NAME] [--json]', 'List the jobs that are failing, and why'],
    ['jobs retry ID | --all [--service NAME]', 'Run them again now'],
  ],
  run(args) {
    const flag = { type: 'boolean' } as const;
    const { values, positionals } = readArguments(args, { service: { type: 'string' }, json: flag, all: flag });
    const services = SERVICE_NAMES.filter((name) => name === (values.service ?? name));
    if (services.length === 0) throw new UsageError(`--service must be one of ${SERVICE_NAMES.join(', ')}.`);
    const [action = 'list', id, ...more] = positionals;
    if (action === 'list' && id === undefined) return list(services, values.json === true);
    if (action !== 'retry') throw new UsageError('Use "holdfast jobs" or "holdfast jobs retry".');
    if (more.length > 0 || (values.all ? id !== undefined : !idSchema.safeParse(id).success))
      throw new UsageError('"jobs retry" takes one ID, as "holdfast jobs" lists it, or --all.');
    return retry(services, id);
  },
};
