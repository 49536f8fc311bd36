import { hostOf, type ItemSummary } from '@holdfast/vault-core/items';
import { TriangleAlert } from 'lucide-react';
import { createElement, type CSSProperties } from 'react';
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
import { hueOf, initialOf } from './initial.ts';
import { iconOfType } from './type-icons.ts';
import './item.css';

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
  const isSite = item.isReadable && item.type === 'login';
  const logo = isSite ? logoOf(item) : undefined;
  if (logo) {
    return (
      <span className="vault-icon" data-logo={logo.slug}>
        <svg viewBox="0 0 24 24" width={18} height={18} fill="currentColor" aria-hidden>
          <path d={logo.path} />
        </svg>
      </span>
    );
  }
  const initial = isSite ? initialOf(item.siteName) : undefined;
  if (initial) {
    const style = { '--vault-hue': hueOf(item.siteName, item.siteUrl) } as CSSProperties;
    return <span className="vault-icon" data-initial={initial} style={style} aria-hidden />;
  }
  const icon = item.isReadable ? iconOfType(item.type) : TriangleAlert;
  return <span className="vault-icon">{createElement(icon, { size: 18 })}</span>;
}
