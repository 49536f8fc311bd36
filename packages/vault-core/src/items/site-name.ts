import { webAddress } from './address.ts';

/** Brands that a capital first letter would misspell. */
const BRANDS = [
  ...['AliExpress', 'AOL', 'ASOS', 'AT&T', 'American Express', 'Bank of America', 'BBC', 'Best Buy', 'Capital One'],
  ...['ChatGPT', 'CNN', 'CVS', 'DHL', 'DigitalOcean', 'DocuSign', 'DoorDash', 'DuckDuckGo', 'EA', 'easyJet', 'eBay'],
  ...['Epic Games', 'ESPN', 'FedEx', 'GitHub', 'GitLab', 'GMX', 'GoDaddy', 'Home Depot', 'HSBC', 'HubSpot', 'IBM'],
  ...['iCloud', 'IKEA', 'IMDb', 'ING', 'IRS', 'LastPass', 'LinkedIn', 'NatWest', 'NHS', 'OpenAI', 'PayPal'],
  ...['PlayStation', 'SoundCloud', 'Stack Overflow', 'TikTok', 'T-Mobile', 'UPS', 'USPS', 'Wells Fargo', 'WhatsApp'],
  ...['WordPress', 'YouTube'],
];

const BY_LABEL = new Map([
  ...BRANDS.map((name) => [name.toLowerCase().replace(/[ &]/g, ''), name] as const),
  ...Object.entries({
    disneyplus: 'Disney+',
    microsoftonline: 'Microsoft',
    nytimes: 'New York Times',
    steamcommunity: 'Steam',
    steampowered: 'Steam',
  }),
]);

/** Large, so it is loaded apart. An editor calls this as it opens, and a paste then need not wait. */
export const loadSuffixList = (): Promise<typeof import('tldts')> => import('tldts');

/**
 * A name for the site at an address, from its registrable domain, so that `paypal.com.example.net` is "Example".
 * Undefined for text that may as well be a name, such as `Node.js`, or an email address.
 */
export async function siteNameOf(typed: string): Promise<string | undefined> {
  const address = webAddress(typed);
  if (!address) return undefined;
  const { hostname, username } = new URL(address);
  const hasScheme = address === typed.trim();
  if (!hasScheme && (username || !hostname.includes('.'))) return undefined;

  const { parse } = await loadSuffixList();
  const { domainWithoutSuffix: label, isIcann, isPrivate, isIp } = parse(hostname, { allowPrivateDomains: true });
  if (!isIcann && !isPrivate) return hasScheme || (isIp && typed.includes(hostname)) ? hostname : undefined;
  // Anyone can have `paypal.github.io`, so such a site gets no brand's name.
  if (!label || label === 'www' || isPrivate || label.startsWith('xn--')) return hostname.replace(/^www\./, '');
  return BY_LABEL.get(label) ?? label.charAt(0).toUpperCase() + label.slice(1);
}
