import type { Remote, UserRegistry } from '@holdfast/contracts';

interface Situation {
  live: { remotes: Remote[]; staged?: string[] | undefined };
  /** The server's answer for this user. Without one, they get the live releases. */
  answer: UserRegistry | undefined;
  /** The entries that have run in this page, by remote. They cannot be swapped. */
  loaded: ReadonlyMap<string, string>;
  /** Nobody has opened a vault in this page before. */
  isFirstUser: boolean;
}

/** Undefined if the page has run releases that are not this user's, and must be loaded again. */
export function chooseReleases({ live, answer, loaded, isFirstUser }: Situation): UserRegistry | undefined {
  const varying = new Set(answer && [...(live.staged ?? []), ...answer.staged.map(({ remote }) => remote)]);
  // A first user keeps a live release that a public page has loaded. A reload could bring that page back, and so loop.
  if (isFirstUser) for (const name of loaded.keys()) varying.delete(name);
  const remotes = [
    ...live.remotes.filter(({ name }) => !varying.has(name)),
    ...(answer?.remotes.filter(({ name }) => varying.has(name)) ?? []),
  ].sort((a, b) => (a.name < b.name ? -1 : 1));
  const isOutdated = [...loaded].some(([name, entry]) => remotes.find((each) => each.name === name)?.entry !== entry);
  return isOutdated ? undefined : { remotes, staged: answer?.staged.filter(({ remote }) => varying.has(remote)) ?? [] };
}
