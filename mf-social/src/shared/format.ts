import type { SocialAccount } from '@holdfast/contracts';
import { plural } from '@holdfast/humanize';
import { SOCIAL_SITES } from '@holdfast/security-core';

export const nameOf = ({ platform, username }: Pick<SocialAccount, 'platform' | 'username'>) =>
  `${SOCIAL_SITES[platform].name} @${username}`;

export const checksRan = (checks: readonly { reason: string | null }[]) =>
  `${checks.filter(({ reason }) => reason === null).length} of ${plural(checks.length, 'check')} ran`;
