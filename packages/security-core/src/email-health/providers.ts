export interface MailProvider {
  name: string;
  /** What else people call it, in lower case. */
  aliases: string[];
  /** Matches the domains of its addresses. */
  domains: RegExp;
  /** Where its users sign in. The first is the one for a new login. */
  sites: string[];
}

const provider = (name: string, aliases: string[], domains: string, sites: string[]): MailProvider => ({
  name,
  aliases,
  domains: new RegExp(`^(${domains.replaceAll('.', '\\.').replaceAll('*', '(com|(com?\\.)?[a-z]{2})')})$`),
  sites,
});

// A star stands for `com` or any country's ending.
const MAIL_PROVIDERS = [
  provider('Gmail', ['google', 'google workspace'], 'gmail.com|googlemail.com', ['google.com', 'gmail.com']),
  provider('Outlook', ['microsoft', 'microsoft 365', 'office 365', 'hotmail'], '(outlook|hotmail|live).*|msn.com', [
    'live.com',
    'outlook.com',
    'hotmail.com',
    'microsoft.com',
    'microsoftonline.com',
    'office.com',
  ]),
  provider('Yahoo', ['yahoo mail'], 'yahoo.*|ymail.com|rocketmail.com', ['yahoo.com']),
  provider('iCloud', ['apple', 'apple id'], '(icloud|me|mac).com', ['icloud.com', 'apple.com']),
  provider('Proton Mail', ['proton', 'protonmail'], '(proton|pm).me|protonmail.(com|ch)', [
    'proton.me',
    'protonmail.com',
  ]),
  provider('AOL', [], 'aol.*', ['aol.com']),
  provider('Fastmail', [], 'fastmail.(com|fm)', ['fastmail.com']),
  provider('GMX', [], 'gmx.(*|net)', ['gmx.net', 'gmx.com', 'gmx.de']),
  provider('Mail.com', [], 'e?mail.com', ['mail.com']),
  provider('Tuta', ['tutanota'], 'tuta.(com|io)|tutanota.(com|de)', ['tuta.com', 'tutanota.com']),
  provider('Yandex', [], 'yandex.*|ya.ru', ['yandex.com', 'yandex.ru']),
  provider('Zoho Mail', ['zoho'], 'zoho(mail)?.(com|eu|in)', ['zoho.com', 'zoho.eu']),
];

/** By the address's domain, or else by what the user calls the provider, which may be hosting their own domain. */
export function findMailProvider(domain: string, called = ''): MailProvider | undefined {
  const typed = called.trim().toLowerCase();
  return (
    MAIL_PROVIDERS.find(({ domains }) => domains.test(domain)) ??
    MAIL_PROVIDERS.find(({ name, aliases }) => name.toLowerCase() === typed || aliases.includes(typed))
  );
}
