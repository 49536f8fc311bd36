import { SOCIAL_SITES, type SocialAccount } from '@holdfast/contracts';

export const count = (number: number, noun: string) => `${number} ${noun}${number === 1 ? '' : 's'}`;

export const nameOf = ({ platform, username }: Pick<SocialAccount, 'platform' | 'username'>) =>
  `${SOCIAL_SITES[platform].name} @${username}`;

export const checksRan = (checks: readonly { reason: string | null }[]) =>
  `${checks.filter(({ reason }) => reason === null).length} of ${count(checks.length, 'check')} ran`;
