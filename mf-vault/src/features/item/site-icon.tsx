import { hostOf, type ItemSummary } from '@holdfast/vault-core/items';
import { CreditCard, Globe, IdCard, StickyNote, TriangleAlert } from 'lucide-react';
import {
  siApple,
  siDiscord,
  siDropbox,
  siEbay,
  siFacebook,
  siGithub,
  siGoogle,
  siInstagram,
  siNetflix,
  siPaypal,
  siReddit,
  siSpotify,
  siSteam,
  siTiktok,
  siX,
  siYoutube,
} from 'simple-icons';

// Bundled, because fetching an icon would tell its host which sites are in the vault.
const SITES = [
  [siApple, 'apple.com', 'icloud.com'],
  [siDiscord, 'discord.com'],
  [siDropbox, 'dropbox.com'],
  [siEbay, 'ebay.com'],
  [siFacebook, 'facebook.com'],
  [siGithub, 'github.com'],
  [siGoogle, 'google.com', 'gmail.com'],
  [siInstagram, 'instagram.com'],
  [siNetflix, 'netflix.com'],
  [siPaypal, 'paypal.com'],
  [siReddit, 'reddit.com'],
  [siSpotify, 'spotify.com'],
  [siSteam, 'steampowered.com', 'steamcommunity.com'],
  [siTiktok, 'tiktok.com'],
  [siX, 'x.com', 'twitter.com'],
  [siYoutube, 'youtube.com'],
] as const;

// Elements, since React skips one that it has seen before.
const BY_TYPE = new Map([
  ['note', <StickyNote size={18} />],
  ['card', <CreditCard size={18} />],
  ['identity', <IdCard size={18} />],
]);
const ANY_SITE = <Globe size={18} />;
const UNREADABLE = <TriangleAlert size={18} />;

/** By its address where it has one, so that a look-alike site does not borrow a logo by its name. */
function logoOf({ siteName, siteUrl }: ItemSummary) {
  const [host, name] = [`.${hostOf(siteUrl ?? '')}`, siteName.trim().toLowerCase()];
  return SITES.find(([{ title }, ...domains]) =>
    siteUrl
      ? domains.some((domain) => host.endsWith(`.${domain}`))
      : [title.toLowerCase(), ...domains.map((domain) => domain.split('.')[0])].includes(name),
  )?.[0];
}

export function SiteIcon({ item }: { item: ItemSummary }) {
  const logo = item.type === 'login' ? logoOf(item) : undefined;
  const icon = item.isReadable ? (BY_TYPE.get(item.type) ?? ANY_SITE) : UNREADABLE;
  return (
    <span className="vault-icon" data-logo={logo?.slug}>
      {logo ? (
        <svg viewBox="0 0 24 24" width={18} height={18} fill="currentColor" aria-hidden>
          <path d={logo.path} />
        </svg>
      ) : (
        icon
      )}
    </span>
  );
}
