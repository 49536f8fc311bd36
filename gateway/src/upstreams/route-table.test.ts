import { Readable } from 'node:stream';
import { ownersOf, registryRoutes } from '@holdfast/contracts';
import { expect, it } from 'vitest';
import { learnTable, tableReader, TableRefused } from './route-table.ts';

const ownerOf = ownersOf([
  { name: 'notes', prefix: '/api/notes' },
  { name: 'lists', prefix: '/api/todo' },
]);
const route = (fields) => ({ id: 'one', method: 'GET', path: '/api/notes', summary: '', response: {}, ...fields });
const tableOf = (...routes) => ({ service: 'notes', routes: [route({ path: '/api/notes/good' }), ...routes] });

it.each([
  ['/api/notes/1', 'notes'],
  ['/api/notes-of-others', undefined],
  ['/api/lists', undefined],
  ['/api/operator/work/lists/jobs', 'lists'],
  ['/api/operator/work/unknown', 'gateway'],
  ['/api/export-passwords', 'vault'],
  ['/api/export-passwords/sealed', 'backup'],
  ['/api/mail/added-later', 'mail'],
])('gives %s to %s', (path, owner) => {
  expect(ownerOf(path)).toBe(owner);
});

it('leaves no route of the registry or of previews for a team to claim', () => {
  expect(
    Object.values(registryRoutes).filter(({ path }) => !path.includes('.') && ownerOf(path) !== 'gateway'),
  ).toEqual([]);
});

it('keeps a prefix for Holdfast’s own service, should a team have had it first', () => {
  expect(ownersOf([{ name: 'early', prefix: '/api/vaults' }])('/api/vaults')).toBe('vault');
});

it('finds a route by method and address, with its guards', () => {
  const table = learnTable('notes', tableOf(route({ path: '/api/notes/:id', proof: true })), ownerOf);
  expect(table.find('GET', '/api/notes/7?a=b').contract).toMatchObject({ owner: 'notes', proof: true });
  expect(table.find('GET', '/api/notes/good').contract.proof).toBeUndefined();
  expect(table.find('PUT', '/api/notes/7')).toBeUndefined();
});

it.each([
  ['another service’s prefix', tableOf(route({ path: '/api/vault/notes' })), 'under a prefix of vault'],
  ['another team’s prefix', tableOf(route({ path: '/api/todo' })), 'under a prefix of lists'],
  ['the gateway’s routes', tableOf(route({ path: '/api/operator/notes' })), 'under a prefix of gateway'],
  ['a prefix that nobody has', tableOf(route({ path: '/api/notes2' })), 'outside its prefix'],
  ['a parameter as its prefix', tableOf(route({ path: '/api/:any' })), 'outside its prefix'],
  ['a way out of its prefix', tableOf(route({ path: '/api/notes/../vault' })), 'routes.1.path'],
  ['a wildcard', tableOf(route({ path: '/api/notes/*' })), 'routes.1.path'],
  ['a pattern', tableOf(route({ path: '/api/notes/:id((a+)+)' })), 'routes.1.path'],
  ['one route twice', tableOf(route({ path: '/api/notes/:a' }), route({ path: '/api/notes/:b' })), 'listed twice'],
  ['a guard that is not known', tableOf(route({ adultsOnly: true })), 'adultsOnly'],
  ['a plan feature that is not known', tableOf(route({ feature: 'notes' })), 'routes.1.feature'],
  ['a guard that would not apply', tableOf(route({ public: true, proof: true })), 'A public route cannot'],
  ['scheduled runs’ credentials', tableOf(route({ credential: true })), 'only back up and scan'],
  ['too large a JSON body', tableOf(route({ bodyLimit: 9 * 1024 * 1024 })), 'routes.1.bodyLimit'],
  ['another name', { service: 'vault', routes: [] }, 'another service'],
  ['no routes', { service: 'notes' }, 'routes is not valid'],
  ['nothing', null, 'the table is not valid'],
])('refuses a whole table with %s', (_, table, reason) => {
  expect(() => learnTable('notes', table, ownerOf)).toThrow(TableRefused);
  expect(() => learnTable('notes', table, ownerOf)).toThrow(reason);
});

function* endless() {
  for (;;) yield Buffer.alloc(64 * 1024, ' ');
}

it.each([
  [404, [Buffer.from('{}')], 'It answers 404'],
  [200, [Buffer.from('<html>')], 'It is not JSON.'],
  [200, [Buffer.from('['.repeat(10_000))], 'nested past the limit of 64'],
  [200, endless(), 'larger than the limit of 2 MiB'],
])('refuses an answer that is no table (case %#)', async (statusCode, pieces, reason) => {
  await expect(tableReader('notes', ownerOf)({ statusCode, body: Readable.from(pieces) })).rejects.toThrow(reason);
});

it('learns or refuses a table once, however often its replicas send it', async () => {
  const read = tableReader('notes', ownerOf);
  const send = (table) => read({ statusCode: 200, body: Readable.from([Buffer.from(JSON.stringify(table))]) });
  const tables = [tableOf(), tableOf(route()), tableOf(route({ path: '/api/vaults' }))];
  const sendAll = () => Promise.all(tables.map((table) => send(table).catch((refusal) => refusal)));
  const first = await sendAll();
  expect(first.map(({ described }) => described?.length)).toEqual([1, 2, undefined]);
  for (const [index, outcome] of (await sendAll()).entries()) expect(outcome).toBe(first[index]);
});
