import { antivirusRoutes } from '@holdfast/contracts';
import { truncatePath } from '@holdfast/file-checks/report';
import { computerId } from '../account/config.ts';
import { withDevice } from '../account/connect.ts';
import { type Command, readArguments, UsageError } from '../../shared/command.ts';
import { typedPath } from '../../shared/typed-path.ts';
import { realPlace, stampAt } from '../scan/list-files.ts';
import { quarantineFolder } from '../scan/quarantine-folder.ts';
import { openQuarantine, placeOf } from '../scan/quarantine-store.ts';
import { tellServer } from '../scan/quarantine-threats.ts';
import { say } from '../scan/report.ts';
import { printTable } from '../../shared/terminal.ts';

type Quarantine = ReturnType<typeof openQuarantine>;

function list(store: Quarantine): void {
  const rows = store
    .list()
    .map(({ id, record }) =>
      record
        ? [id, record.at.slice(0, 16).replace('T', ' '), record.threatName, placeOf(record).toString()]
        : [id, '-', '-', 'Its record is damaged'],
    );
  if (rows.length > 0) printTable(['ID', 'MOVED (UTC)', 'THREAT', 'FROM'], rows);
  else say('Nothing is in quarantine.');
}

async function restore(store: Quarantine, id: string, to: string | undefined): Promise<void> {
  const entry = store.find(id);
  const place = to === undefined ? entry.record && placeOf(entry.record) : Buffer.from(typedPath(to));
  if (!place) throw new UsageError('The record of where it came from is damaged. Choose a path with --to.');
  await store.putBack(entry, place);
  say(`Put back at ${place.toString()}. It is as dangerous as it was.`);
  const threatId = entry.record?.threatId;
  if (!threatId) return;
  await tellServer(() => {
    const real = realPlace(place);
    const restoredAs = { ...stampAt(real), path: truncatePath(real.toString()), computerId: computerId() };
    const request = { params: { id: threatId }, body: { isQuarantined: false, restoredAs } };
    return withDevice(({ api }) => api(antivirusRoutes.reportQuarantine, request));
  });
}

export const quarantine: Command = {
  help: [
    ['quarantine list', 'List the files that scans have moved into quarantine'],
    ['quarantine restore ID [--to PATH]', 'Put one back, never over another file'],
    ['quarantine delete ID', 'Delete one for good'],
  ],
  takesPaths: true,
  async run(args) {
    const { values, positionals } = readArguments(args, { to: { type: 'string' } });
    const [action = 'list', id, ...more] = positionals;
    const store = openQuarantine(quarantineFolder());
    if (!['list', 'restore', 'delete'].includes(action))
      throw new UsageError(`"${action}" is not an action on the quarantine. Use list, restore or delete.`);
    if (values.to !== undefined && action !== 'restore') throw new UsageError('--to goes only with restore.');
    if (action === 'list') list(store);
    else if (!id || more.length > 0) throw new UsageError('Give one id, as "holdfast quarantine list" shows it.');
    else if (action === 'restore') await restore(store, id, values.to);
    else {
      store.remove(store.find(id));
      say(`Deleted ${id}.`);
    }
  },
};
