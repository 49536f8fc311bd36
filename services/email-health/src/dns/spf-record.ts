import { isIP } from 'node:net';

export interface SpfTerm {
  text: string;
  qualifier: string;
  /** A mechanism's name, or `redirect`. */
  kind: string;
  /** The domain that it names, in lower case. */
  target: string | undefined;
}

export const spfRecords = (records: string[]) => records.filter((record) => /^v=spf1( |$)/i.test(record));

function isNetwork(argument: string, family: number, bits: number): boolean {
  const [, address = '', prefix = '0'] = /^:([^/]+)(?:\/(\d{1,3}))?$/.exec(argument) ?? [];
  return isIP(address) === family && Number(prefix) <= bits;
}

function isMechanism(kind: string, argument: string): boolean {
  if (kind === 'all') return argument === '';
  if (kind === 'ip4') return isNetwork(argument, 4, 32);
  if (kind === 'ip6') return isNetwork(argument, 6, 128);
  if (kind === 'include' || kind === 'exists') return /^:./.test(argument);
  if (kind === 'ptr') return /^(:.+)?$/.test(argument);
  return (kind === 'a' || kind === 'mx') && /^(:[^/]+)?(\/\d{1,2})?(\/\/\d{1,3})?$/.test(argument);
}

const asDomain = (text: string | undefined) => text?.toLowerCase().replace(/\.$/, '');

/** The terms that a receiver would go through, in its order, or the first that is not valid. */
export function parseSpf(record: string): { terms: SpfTerm[] } | { invalid: string } {
  const [mechanisms, redirects]: [SpfTerm[], SpfTerm[]] = [[], []];
  for (const text of record.split(' ').slice(1).filter(Boolean)) {
    const [, modifier, value] = /^([a-z][\w.-]*)=(.*)$/i.exec(text) ?? [];
    if (modifier?.toLowerCase() === 'redirect') {
      if (!value || redirects.length > 0) return { invalid: text };
      redirects.push({ text, qualifier: '+', kind: 'redirect', target: asDomain(value) });
    }
    if (modifier) continue;
    const [, qualifier = '+', kind = '', argument = ''] = /^([+~?-])?([a-z\d]+)(.*)$/.exec(text.toLowerCase()) ?? [];
    if (!isMechanism(kind, argument)) return { invalid: text };
    mechanisms.push({ text, qualifier, kind, target: asDomain(/^:([^/]+)/.exec(argument)?.[1]) });
  }
  // Nothing after `all` is reached, and a redirect comes last wherever it is written.
  const end = mechanisms.findIndex(({ kind }) => kind === 'all');
  return { terms: end < 0 ? [...mechanisms, ...redirects] : mechanisms.slice(0, end + 1) };
}
