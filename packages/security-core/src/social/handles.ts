/** Reads what a person pastes for a username. The form and the service both use it, so they agree. */
import { SOCIAL_PLATFORMS, type SocialPlatform } from '@holdfast/contracts';
import { SOCIAL_SITES } from './sites.ts';

const [MIN_LENGTH, MAX_LENGTH] = [2, 100];

export type ParsedHandle =
  /** `key` is the same for every spelling of one account. */
  | { handle: string; key: string }
  /** `platform` is set where the address is another platform's. */
  | { problem: string; platform?: SocialPlatform };

interface Rules {
  /** Besides the platform's domains. */
  aliases?: string[];
  /** Hosts whose paths are codes, which only the platform can turn into a profile. */
  shortHosts: string[];
  inAddress: (path: string[], query: URLSearchParams) => string | undefined;
  /** Only what the platform itself documents is enforced of a length, since older accounts break newer rules. */
  pattern: RegExp;
  allowed: string;
}

const unless = (pages: RegExp, name = '') => (pages.test(name) ? undefined : name);
const digits = (text?: string | null) => /(?:^|-)(\d{4,})$/.exec(text ?? '')?.[1];

const FACEBOOK_PAGES =
  /^(.*\.php|ads|business|events|friends|gaming|groups|hashtag|help|home|login|marketplace|me|media|messages|notes|notifications|photos?|plugins|policies|privacy|profile|public|reels?|search|settings|sharer?|stories|story|videos?|watch)$/i;
const TWITTER_PAGES =
  /^(i|account|compose|explore|hashtag|home|login|logout|messages|notifications|privacy|search|settings|share|signup|tos)$/i;
const INSTAGRAM_PAGES = /^(p|s|about|accounts|direct|explore|highlights|invites|legal|reels?|share|tv)$/i;

const DOTTED = { pattern: /^[\w.]+$/, allowed: 'letters, digits, dots and underscores' };

const RULES: Record<SocialPlatform, Rules> = {
  facebook: {
    shortHosts: ['fb.me', 'fb.watch'],
    inAddress([first = '', ...rest], query) {
      if (/^profile\.php$/i.test(first)) return digits(query.get('id'));
      if (/^(people|pages)$/i.test(first)) return digits(rest[1]);
      if (/^p$/i.test(first)) return digits(rest[0]);
      return unless(FACEBOOK_PAGES, first);
    },
    pattern: /^[a-z\d.]+$/i,
    allowed: 'letters, digits and dots',
  },
  twitter: {
    shortHosts: ['t.co'],
    inAddress: ([first], query) =>
      first === 'intent' ? (query.get('screen_name') ?? undefined) : unless(TWITTER_PAGES, first),
    pattern: /^\w{1,15}$/,
    allowed: 'letters, digits and underscores, and at most 15 of them',
  },
  instagram: {
    aliases: ['instagr.am'],
    shortHosts: ['ig.me'],
    inAddress: ([first = '', second]) => unless(INSTAGRAM_PAGES, /^(stories|_u)$/.test(first) ? second : first),
    ...DOTTED,
  },
  linkedin: {
    shortHosts: ['lnkd.in'],
    inAddress(path) {
      const [first = '', second] = /^(mwlite|comm|m)$/.test(path[0] ?? '') ? path.slice(1) : path;
      return /^in$/i.test(first) ? unless(/^me$/, second) : undefined;
    },
    pattern: /^[^\s\p{Cc}\p{Cs}/\\?#@%<>"]+$/u,
    allowed: 'letters, digits and hyphens',
  },
  tiktok: {
    shortHosts: ['vm.tiktok.com', 'vt.tiktok.com'],
    inAddress: ([first]) => (first?.startsWith('@') ? first : undefined),
    ...DOTTED,
  },
};

const isUnder = (host: string, domains: string[]) => domains.some((domain) => `.${host}`.endsWith(`.${domain}`));

function platformOf(host: string): SocialPlatform | undefined {
  return SOCIAL_PLATFORMS.find((each) => {
    const { aliases = [], shortHosts } = RULES[each];
    return isUnder(host, [...SOCIAL_SITES[each].domains, ...aliases, ...shortHosts]);
  });
}

/** A handle may have dots, so `ada.example` alone is not an address, and `instagram.com` is. */
function isUrl(text: string): boolean {
  if (text.startsWith('@')) return false;
  return /^[a-z]+:\/\/|^[\w-]+(\.[\w-]+)+[/?#]/i.test(text) || platformOf(text.toLowerCase()) !== undefined;
}

function parseUrl(text: string) {
  try {
    const { hostname, pathname, hash, searchParams } = new URL(/^[a-z]+:\/\//i.test(text) ? text : `https://${text}`);
    // Old profile addresses kept their path after `#!`.
    const path = pathname === '/' && hash.startsWith('#!/') ? hash.slice(2) : pathname;
    return { host: hostname, path: path.split('/').filter(Boolean).map(decodeURIComponent), query: searchParams };
  } catch {
    return undefined;
  }
}

function parseProfileUrl(platform: SocialPlatform, text: string): ParsedHandle {
  const { name } = SOCIAL_SITES[platform];
  const address = parseUrl(text);
  if (!address) return { problem: 'That address is cut short or mistyped. Copy it again, or enter your username.' };
  const owner = platformOf(address.host);
  if (!owner) return { problem: `That address is not on ${name}. Enter your username or your profile's address.` };
  if (owner !== platform)
    return { problem: `That address is on ${SOCIAL_SITES[owner].name}, not ${name}.`, platform: owner };

  const { shortHosts, inAddress } = RULES[platform];
  const handle = isUnder(address.host, shortHosts) ? undefined : inAddress(address.path, address.query);
  if (handle) return checkHandle(platform, handle);
  const what = address.path.length > 0 ? 'That is a post, a share link or another page, and it' : 'That address';
  return { problem: `${what} has no username in it. Open your ${name} profile and copy its address.` };
}

function checkHandle(platform: SocialPlatform, text: string): ParsedHandle {
  const { name } = SOCIAL_SITES[platform];
  const { pattern, allowed } = RULES[platform];
  const handle = text.replace(/^@/, '').normalize('NFC');
  if (handle.length < MIN_LENGTH) return { problem: `Username must be at least ${MIN_LENGTH} characters.` };
  if (handle.length > MAX_LENGTH) return { problem: `Username must be at most ${MAX_LENGTH} characters.` };
  if (/^[^@\s]+@[^@\s]+\.[^@\s]+$/.test(handle))
    return { problem: `That is an email address. Enter your ${name} username or your profile's address.` };
  if (!pattern.test(handle)) return { problem: `A username on ${name} has only ${allowed}.` };
  if (/^\.+$/.test(handle)) return { problem: 'A username cannot be only dots.' };
  const folded = handle.toLowerCase();
  return { handle, key: `${platform}:${platform === 'facebook' ? folded.replaceAll('.', '') : folded}` };
}

/** Takes a handle, with or without its @, or the address of a profile or of anything under one. */
export function parseHandle(platform: SocialPlatform, input: string): ParsedHandle {
  // Text copied from a profile often comes with invisible direction marks.
  const text = input.replace(/\p{Cf}/gu, '').trim();
  return isUrl(text) ? parseProfileUrl(platform, text) : checkHandle(platform, text);
}
