import type { BreachSourceInfo, MonitoredType } from '@holdfast/contracts';
import { MONITORED_NOUNS } from '@holdfast/security-core';

const listFormat = new Intl.ListFormat('en-US');

export function whatIsSent(type: MonitoredType, sources: BreachSourceInfo[], sendsEmail: boolean): string {
  const { one, many } = MONITORED_NOUNS[type];
  const able = sources.filter(({ types }) => types.includes(type));
  const outside = able.filter(({ isOutside }) => isOutside).map(({ name }) => name);
  const stored = `This server stores the ${one} outside your vault, where whoever runs it can read it.`;
  if (able.length === 0) return `${stored} It has no source for ${many} yet, so nothing can be checked until it does.`;
  return [
    stored,
    outside.length > 0
      ? `Each scan sends it to ${listFormat.format(outside)}.`
      : 'It is compared with lists kept here, and goes to no breach service.',
    type === 'email' && sendsEmail
      ? 'First, a link is emailed to it for its owner to confirm.'
      : 'On a shared server, the operator must first approve it.',
  ].join(' ');
}
