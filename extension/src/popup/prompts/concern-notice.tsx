import { Notice } from '@holdfast/ui';
import type { Concern } from '../../messaging/prompts.ts';

function describe(concern: Concern, host: string): string {
  switch (concern.kind) {
    case 'related':
      return `It was saved for ${concern.savedHost}. Fill it only if ${host} uses the same account.`;
    case 'other-site':
      return `It was saved for ${concern.savedHost}, and this page is ${host}. A page that imitates a site can steal its password.`;
    case 'insecure':
      return `It was saved for a secure connection to ${concern.savedHost}. This page has none, so others on the network could read it.`;
    case 'ruled-out':
      return `Its rule for ${concern.savedHost} leaves this page out.`;
    case 'no-address':
      return 'It has no web address, so Holdfast cannot tell whether this is the right site.';
    case 'embedded':
      return `The form is from ${host}, inside a page of ${concern.topHost}.`;
    case 'sandboxed':
      return 'The browser cannot say whose form this is, so anyone may have written it.';
    case 'plain-http':
      return 'This page has no secure connection, so others on the network could read what you fill.';
  }
}

/** Those that are as likely an attack as an accident. */
export const isDangerous = ({ kind }: Concern): boolean =>
  ['other-site', 'insecure', 'sandboxed', 'plain-http'].includes(kind);

export function ConcernNotice({ concern, host }: { concern: Concern; host: string }) {
  const text = <p>{describe(concern, host)}</p>;
  return isDangerous(concern) ? <Notice tone="danger">{text}</Notice> : text;
}
