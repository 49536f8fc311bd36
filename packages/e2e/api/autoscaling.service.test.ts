import fs from 'node:fs';
import { buildMetricsApp } from '@holdfast/service-kit';
import { expect, it } from 'vitest';
import { useServer } from '../support/in-process.ts';

const SAMPLE = fs.readFileSync(new URL('../../../deploy/keda-scan-workers.yaml', import.meta.url), 'utf8');
const KINDS = { 'dark-web': 'look-up', 'email-health': 'scan', social: 'scan' };

const server = useServer();

const labelsIn = (text) =>
  Object.fromEntries([...text.matchAll(/(\w+)="([^"]*)"/g)].map(([, name, value]) => [name, value]));

/** Only a query of this form counts a queue once, however many replicas report it. */
function ruleFor(service) {
  const rule = SAMPLE.split(/^---$/m).find((text) => text.includes(`scaleTargetRef:\n    name: holdfast-${service}\n`));
  const [, groupedBy, metric, selector] = /^ +query: sum\(max by \((\w+)\) \((\w+)\{(.*)\}\)\)$/m.exec(rule);
  return { groupedBy, metric, selector: labelsIn(selector) };
}

/** What a scrape gives the rule's `max`, by the label that it groups by. */
async function seenBy({ groupedBy, metric, selector }) {
  const { body } = await buildMetricsApp().inject('/metrics');
  return [...body.matchAll(new RegExp(`^${metric}\\{(.*)\\} (.*)$`, 'gm'))]
    .map(([, labels, value]) => [labelsIn(labels), Number(value)])
    .filter(([labels]) => Object.entries(selector).every(([name, value]) => labels[name] === value))
    .map(([labels, value]) => [labels[groupedBy], value]);
}

it.each(Object.entries(KINDS))('scales %s by its jobs that are due, and by no others', async (service, kind) => {
  const rule = ruleFor(service);
  expect(await seenBy(rule)).toEqual([[kind, 0]]);
  // They share a key with the one that is running, so no worker takes those that are due.
  await server.sql(
    `insert into ${service.replace('-', '_')}.jobs (user_id, kind, key, data, state, due_at)
    select $1, $2, 'key', '{}', state, now() + hours * interval '1 hour'
    from (values ('running', 1), ('failed', -1), ('retrying', 1), ('waiting', -1), ('retrying', -1)) as job (state, hours)`,
    [crypto.randomUUID(), kind],
  );
  expect(await seenBy(rule)).toEqual([[kind, 2]]);
});
