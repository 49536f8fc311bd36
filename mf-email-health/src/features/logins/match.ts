import { parseMailbox } from '@holdfast/contracts';
import { findMailProvider } from '@holdfast/security-core';

export interface Mailbox {
  email: string;
  provider: string;
}

export interface Login {
  id: string;
  siteName: string;
  siteUrl: string | null;
  username: string;
}

const MAIL_WORD = /\b(e-?mail|(web)?mail|mailbox|inbox|imap)\b/;

function hostOf(url: string | null): string | undefined {
  const address = url?.includes('://') ? url : `https://${url ?? ''}`;
  return URL.canParse(address) ? new URL(address).hostname : undefined;
}

export function isUsernameOf({ email }: Pick<Mailbox, 'email'>, { username }: Pick<Login, 'username'>): boolean {
  const address = parseMailbox(email)?.address;
  return address !== undefined && parseMailbox(username)?.address === address;
}

/** The sites that the mailbox's login could belong to: its provider's, and its own domain. */
export function sitesOf({ email, provider }: Mailbox): string[] {
  const domain = parseMailbox(email)?.domain;
  return domain ? [...new Set([...(findMailProvider(domain, provider)?.sites ?? []), domain])] : [];
}

/** 0 if the login is not the mailbox's. The address alone proves nothing: it is the username at most sites. */
function matchScore(mailbox: Mailbox, login: Login): number {
  const parsed = parseMailbox(mailbox.email);
  if (!parsed) return 0;
  const known = findMailProvider(parsed.domain, mailbox.provider);
  const [host, name] = [hostOf(login.siteUrl), login.siteName.trim().toLowerCase()];
  const isAt = (sites: string[]) => sites.some((site) => `.${host ?? name}`.endsWith(`.${site}`));
  const names = [mailbox.provider.trim(), parsed.address, known?.name, ...(known?.aliases ?? [])];
  const isNamed = names.some((each) => each?.toLowerCase() === name);
  // A well-known provider's sites are known, so there a name cannot outweigh another site's address.
  const goesByName = !host || !known;
  const isProviders = isAt(known?.sites ?? []) || (goesByName && isNamed);
  const isMail = goesByName && MAIL_WORD.test(`${name} ${host ?? ''}`);
  const isOwnDomain =
    [parsed.domain, `www.${parsed.domain}`].includes(host ?? name) || (isMail && isAt([parsed.domain]));

  if (isUsernameOf(mailbox, login) || login.username.trim().toLowerCase() === parsed.local) {
    if (isProviders || isOwnDomain) return 3;
    if (isMail && login.username.includes('@')) return 2;
  }
  // Another address at the same provider is another mailbox.
  return isProviders && !login.username.includes('@') ? 1 : 0;
}

/** The login that is most likely the mailbox's own, if any could be. */
export function mailboxLogin<Each extends Login>(mailbox: Mailbox, logins: Each[]): Each | undefined {
  return logins
    .filter((login) => matchScore(mailbox, login) > 0)
    .sort((a, b) => matchScore(mailbox, b) - matchScore(mailbox, a))[0];
}
