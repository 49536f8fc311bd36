/** The shell links to a remote's pages only by the addresses that the remote lists for them. */
import type { Destination, Remote } from '@holdfast/contracts';

const ID = ':id';

export const patternOf = (remotes: readonly Remote[], name: Destination): string | undefined =>
  remotes.find(({ destinations }) => destinations?.[name])?.destinations?.[name];

/** Undefined if no remote that is served has such a page. */
export const addressOf = (remotes: readonly Remote[], name: Destination, id = ''): string | undefined =>
  patternOf(remotes, name)?.replace(ID, encodeURIComponent(id));

/** What this address has in the place of the pattern's `:id`, which may be empty. Undefined if it does not fit. */
export function idIn(
  pattern: string | undefined,
  { pathname, search }: Pick<Location, 'pathname' | 'search'>,
): string | undefined {
  if (pattern === undefined) return undefined;
  const [path = '', query] = pattern.split('?');
  const [wanted, given] = [path.split('/'), pathname.replace(/\/$/, '').split('/')];
  if (wanted.length !== given.length) return undefined;
  const params = new URLSearchParams(search);
  const pairs = [
    ...wanted.map((segment, index) => [segment, given[index]]),
    ...[...new URLSearchParams(query)].map(([name, value]) => [value, params.get(name) ?? undefined]),
  ];
  const fits = pairs.every(([expected, actual]) => expected === ID || expected === actual);
  return fits ? pairs.find(([expected]) => expected === ID)?.[1] : undefined;
}
