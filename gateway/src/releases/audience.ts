/** Who gets a staged release: its remote's previewers, and a share of all users. */
import { createHmac } from 'node:crypto';
import type { UserRegistry } from '@holdfast/contracts';
import type { Registry, RemoteStatus, StagedStatus } from './registry.ts';

/**
 * A user's place in the queue for one release is fixed, so a larger share holds every smaller one. Each release has its
 * own seed, so the same users do not always go first, and it never leaves the server, so no team can tell who does.
 */
export function isInShare({ seed, percent }: Pick<StagedStatus, 'seed' | 'percent'>, userId: string): boolean {
  return createHmac('sha256', seed).update(userId).digest().readUInt32BE() % 100 < percent;
}

export const servedStaged = ({ isEnabled, staged }: RemoteStatus) =>
  isEnabled && staged?.isServable ? staged : undefined;

/** What anyone may know of staged releases. A remote that is not live yet stays unnamed. */
export function stagedNames({ remotes }: Registry): string[] | undefined {
  const staging = remotes.filter(servedStaged);
  return staging.length > 0 ? staging.filter(({ build }) => build).map(({ name }) => name) : undefined;
}

/** `previewed` names the remotes whose previews the user has joined. */
export function registryFor({ remotes }: Registry, userId: string, previewed: readonly string[]): UserRegistry {
  const answer: UserRegistry = { remotes: [], staged: [] };
  for (const status of remotes) {
    const [staged, isPreview] = [servedStaged(status), previewed.includes(status.name)];
    if (staged && (isPreview || isInShare(staged, userId))) {
      const files = staged.build.files.map(({ name }) => `/remotes/${status.name}/${name}`);
      answer.remotes.push(staged.build);
      answer.staged.push({ remote: status.name, release: staged.release, isPreview, files });
    } else if (status.isEnabled && status.build) answer.remotes.push(status.build);
  }
  return answer;
}
