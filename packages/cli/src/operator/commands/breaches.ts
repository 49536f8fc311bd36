import { type BreachList, darkWebRoutes, HoldfastError, MONITORED_TYPES } from '@holdfast/contracts';
import { plural, pluralForm } from '@holdfast/humanize';
import { MONITORED_NOUNS } from '@holdfast/security-core';
import { loadList, type LineCounter } from '../breaches/load-list.ts';
import { readBytes } from '../breaches/read-lines.ts';
import { readList } from '../breaches/read-list.ts';
import { withEncoding } from '../../shared/with-encoding.ts';
import { operatorApi } from '../api.ts';
import { printable, printTable } from '../../shared/terminal.ts';
import { showProgress } from '../../shared/progress.ts';

const contentsOf = ({ counts }: BreachList) =>
  MONITORED_TYPES.filter((type) => counts[type] > 0)
    .map((type) => plural(counts[type], MONITORED_NOUNS[type].one, MONITORED_NOUNS[type].many))
    .join(', ');

const linesOf = ({ count, first }: LineCounter) =>
  `${plural(count, 'line')} (${pluralForm(count, 'line')} ${first.join(', ')}${count > first.length ? ' and more' : ''})`;

interface AddFlags {
  name: string;
  date?: string;
  dataClasses?: string;
  usernames?: boolean;
  encoding?: string;
}

export async function add(file: string, options: AddFlags): Promise<void> {
  const { name, date = null, usernames = false, encoding } = options;
  const dataClasses = (options.dataClasses ?? '')
    .split(/[,;]/)
    .map((each) => each.trim())
    .filter(Boolean);

  const lines = readList(readBytes(file), usernames, encoding);
  const { list, sent, skipped, partial } = await withEncoding(encoding, () =>
    loadList(operatorApi(), { name, date, dataClasses }, lines, (count) => {
      showProgress(`${plural(count, 'entry', 'entries')} sent`);
    }),
  ).finally(() => {
    showProgress('');
  });

  const repeats = MONITORED_TYPES.reduce((left, type) => left - list.counts[type], sent);
  console.log(printable(`Added "${list.name}": ${contentsOf(list)}.`));
  if (repeats > 0) console.log(`Left out ${plural(repeats, 'repeat')}.`);
  if (skipped.count > 0) console.log(`Skipped ${linesOf(skipped)} with no valid identifier.`);
  if (partial.count > 0) console.log(`Left a value that is not valid out of ${linesOf(partial)}.`);
  if (skipped.count + partial.count > 0)
    console.log('A phone number needs its country code, and a username needs a header or --usernames.');
  console.log('Each monitored item is checked against it at its next scan.');
}

export async function list(): Promise<void> {
  const lists = await operatorApi()(darkWebRoutes.listBreachLists, {});
  if (lists.length === 0) {
    console.log('There are no breach lists.');
    return;
  }
  printTable(
    ['NAME', 'DATE', 'ADDED', 'STATE', 'ENTRIES', 'DATA CLASSES'],
    lists.map((each) => [
      each.name,
      each.date ?? '-',
      each.addedAt.slice(0, 10),
      each.isReadable ? 'in use' : 'unreadable',
      contentsOf(each),
      each.dataClasses.join(', ') || '-',
    ]),
  );
  if (lists.some(({ isReadable }) => !isReadable))
    console.log(
      '\nAn unreadable list was stored with another dark-web-list-key. Put that secret back, or add the list again.',
    );
}

export async function remove(name: string): Promise<void> {
  const api = operatorApi();
  const lists = await api(darkWebRoutes.listBreachLists, {});
  const found = lists.find((each) => each.name.toLowerCase() === name.trim().toLowerCase());
  if (!found) throw new HoldfastError('not-found', `There is no list named "${name}". Run "holdfast breaches list".`);
  await api(darkWebRoutes.removeBreachList, { params: { id: found.id } });
  console.log(printable(`Removed "${found.name}".`));
}
