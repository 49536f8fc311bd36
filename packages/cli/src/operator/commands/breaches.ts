import {
  breachDateSchema,
  type BreachList,
  darkWebRoutes,
  HoldfastError,
  labelSchema,
  MONITORED_TYPES,
} from '@holdfast/contracts';
import { plural, pluralForm } from '@holdfast/humanize';
import { MONITORED_NOUNS } from '@holdfast/security-core';
import { loadList, type Tally } from '../breaches/load-list.ts';
import { readBytes } from '../breaches/read-lines.ts';
import { readList } from '../breaches/read-list.ts';
import { type Command, readArguments, UsageError } from '../../shared/command.ts';
import { ENCODING_HELP, ENCODING_OPTION, withEncoding } from '../../shared/encoding-option.ts';
import { operatorApi } from '../api.ts';
import { printable, printTable } from '../../shared/terminal.ts';
import { showProgress } from '../../shared/progress.ts';

const contentsOf = ({ counts }: BreachList) =>
  MONITORED_TYPES.filter((type) => counts[type] > 0)
    .map((type) => plural(counts[type], MONITORED_NOUNS[type].one, MONITORED_NOUNS[type].many))
    .join(', ');

const linesOf = ({ count, first }: Tally) =>
  `${plural(count, 'line')} (${pluralForm(count, 'line')} ${first.join(', ')}${count > first.length ? ' and more' : ''})`;

async function add(args: string[]): Promise<void> {
  const { values, positionals } = readArguments(args, {
    ...ENCODING_OPTION,
    name: { type: 'string' },
    date: { type: 'string' },
    'data-classes': { type: 'string', default: '' },
    usernames: { type: 'boolean', default: false },
  });
  const [file, ...more] = positionals;
  if (!file || more.length > 0 || values.name === undefined)
    throw new UsageError('Give one file and its name, as in "holdfast breaches add leak.txt --name Example".');
  const { name, date = null } = values;
  if (!labelSchema.safeParse(name).success) throw new UsageError('--name must be one line of 1 to 100 characters.');
  if (!breachDateSchema.safeParse(date).success)
    throw new UsageError('--date must be a day such as 2024-03-31, or a year.');
  const dataClasses = values['data-classes']
    .split(/[,;]/)
    .map((each) => each.trim())
    .filter(Boolean);

  const lines = readList(readBytes(file), values.usernames, values.encoding);
  const { list, sent, skipped, partial } = await withEncoding(values.encoding, () =>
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

async function list(args: string[]): Promise<void> {
  const [word] = readArguments(args, {}).positionals;
  if (word !== undefined) throw new UsageError(`"${word}" is not an action on breach lists. Use add, list or remove.`);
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

async function remove(args: string[]): Promise<void> {
  const [name, ...more] = readArguments(args, {}).positionals;
  if (!name || more.length > 0) throw new UsageError('Give one name, in quotation marks if it has spaces.');
  const api = operatorApi();
  const lists = await api(darkWebRoutes.listBreachLists, {});
  const found = lists.find((each) => each.name.toLowerCase() === name.trim().toLowerCase());
  if (!found) throw new HoldfastError('not-found', `There is no list named "${name}". Run "holdfast breaches list".`);
  await api(darkWebRoutes.removeBreachList, { params: { id: found.id } });
  console.log(printable(`Removed "${found.name}".`));
}

export const breaches: Command = {
  help: [
    ['breaches add FILE --name NAME', 'Load a breach list as keyed hashes. It also takes:'],
    ['  --date DAY_OR_YEAR', '  When the breach happened'],
    ['  --data-classes LIST', '  What it exposed, such as "Passwords,Names"'],
    ['  --usernames', '  The lines start with usernames'],
    ENCODING_HELP,
    ['breaches list', 'List the breach lists'],
    ['breaches remove NAME', 'Remove a breach list'],
  ],
  async run(args) {
    const [action, ...rest] = args;
    if (action === 'add') await add(rest);
    else if (action === 'remove') await remove(rest);
    else await list(action === 'list' ? rest : args);
  },
};
