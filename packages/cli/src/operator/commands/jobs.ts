import { type Api, hasCode, HoldfastError, isOwnService, workRoutesOf } from '@holdfast/contracts';
import { plural } from '@holdfast/humanize';
import { UsageError } from '../../shared/usage-error.ts';
import { operatorApi } from '../api.ts';
import { listServiceNames } from '../service-names.ts';
import { oneOf } from '../../shared/parsers.ts';
import { asJson, printTable, utc } from '../../shared/terminal.ts';

/** A service that is down is named, and the others still answer. */
async function askEach<Result>(only: string | undefined, ask: (api: Api, service: string) => Promise<Result>) {
  const api = operatorApi();
  const all = await listServiceNames(api);
  const services = only === undefined ? all : [oneOf('--service', all)(only)];
  const answers: Result[] = [];
  for (const service of services) {
    try {
      answers.push(await ask(api, service));
    } catch (error) {
      // A team's may answer anything, or lack the route.
      if (isOwnService(service) ? !hasCode(error, 'unavailable') : !(error instanceof HoldfastError)) throw error;
      console.error(`Not checked: the ${service} service does not answer.`);
    }
  }
  return { answers, allAnswered: answers.length === services.length };
}

export async function list(options: { service?: string; json?: boolean }): Promise<number> {
  const { answers, allAnswered } = await askEach(options.service, async (api, service) => {
    const { jobs } = await api(workRoutesOf(service).listTroubledJobs, {});
    return jobs.map((job) => ({ service, ...job }));
  });
  const jobs = answers.flat();
  if (options.json) console.log(asJson(jobs));
  else if (jobs.length === 0) console.log(`No job is failing${allAnswered ? '' : ' in the others'}.`);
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
  return allAnswered ? 0 : 1;
}

export async function retry(id: string | undefined, options: { service?: string; all?: boolean }): Promise<number> {
  if (Boolean(options.all) === (id !== undefined))
    throw new UsageError('"jobs retry" takes one ID, as "holdfast jobs" lists it, or --all.');
  const { answers, allAnswered } = await askEach(options.service, (api, service) =>
    api(workRoutesOf(service).retryJobs, { body: { id } }),
  );
  const total = answers.reduce((sum, { retried }) => sum + retried, 0);
  if (id && total === 0) {
    console.error('No job with that ID is waiting after a failure. It may be running, or done.');
    return 1;
  }
  console.log(`Queued ${plural(total, 'job')} again.`);
  return allAnswered || id ? 0 : 1;
}
