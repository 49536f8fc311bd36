import type { SocialPlatform } from '@holdfast/contracts';
import facebook from 'bootstrap-icons/icons/facebook.svg';
import instagram from 'bootstrap-icons/icons/instagram.svg';
import linkedin from 'bootstrap-icons/icons/linkedin.svg';
import tiktok from 'bootstrap-icons/icons/tiktok.svg';
import twitter from 'bootstrap-icons/icons/twitter-x.svg';

const ICONS: Record<SocialPlatform, string> = { facebook, twitter, instagram, linkedin, tiktok };

/** A mask, so that it takes the text's colour in either theme. */
export function PlatformIcon({ platform }: { platform: SocialPlatform }) {
  return <span className="social-icon" style={{ maskImage: `url("${ICONS[platform]}")` }} />;
}
