import type { SocialPlatform } from '@holdfast/contracts';
import { PLATFORM_NAMES } from '@holdfast/social-archives';
import { OutsideLink } from '@holdfast/ui/controls';

const META =
  'Export to your device, with JSON as the format and All time as the date range. Posts, photos and messages can be left out.';

const GUIDES: Record<SocialPlatform, { url: string; page: string; request: string }> = {
  facebook: {
    url: 'https://accountscenter.facebook.com/info_and_permissions/dyi',
    page: 'Accounts Center',
    request: META,
  },
  instagram: {
    url: 'https://accountscenter.instagram.com/info_and_permissions/dyi',
    page: 'Accounts Center',
    request: META,
  },
  twitter: {
    url: 'https://x.com/settings/download_your_data',
    page: 'download page',
    request: 'Confirm who you are, and request your archive. There is only one format.',
  },
  linkedin: {
    url: 'https://www.linkedin.com/mypreferences/d/download-my-data',
    page: 'download page',
    request: 'Request the larger, complete archive, and not a selection of files.',
  },
  tiktok: {
    url: 'https://www.tiktok.com/setting',
    page: 'settings',
    request: 'Under Download your data, request all data, with JSON as the format.',
  },
};

export function HowTo({ platform }: { platform: SocialPlatform }) {
  const { url, page, request } = GUIDES[platform];
  return (
    <ol className="deep-scan-steps">
      <li>
        Open <OutsideLink url={url}>{`${PLATFORM_NAMES[platform]}'s ${page}`}</OutsideLink>.
      </li>
      <li>{request}</li>
      <li>Download it when it is ready, which can take from minutes to a few days. Leave it zipped.</li>
    </ol>
  );
}
