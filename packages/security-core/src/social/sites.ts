import type { ChecklistStep, SocialPlatform } from '@holdfast/contracts';

export interface SocialSite {
  name: string;
  /** Where its logins and breaches are. The first is where one signs in today. */
  domains: [string, ...string[]];
  /** Its own page for each step, or its general settings where no such page is known. */
  settings: Record<ChecklistStep, string>;
}

function accountsCenter(domain: string) {
  const base = `https://accountscenter.${domain}/password_and_security`;
  return {
    'second-factor': `${base}/two_factor`,
    sessions: `${base}/login_activity`,
    password: `${base}/password/change`,
  };
}

const X = 'https://x.com/settings';
const INSTAGRAM = 'https://www.instagram.com/accounts/edit/';
const LINKEDIN = 'https://www.linkedin.com/mypreferences/d/';
const TIKTOK = 'https://www.tiktok.com/setting';

export const SOCIAL_SITES: Record<SocialPlatform, SocialSite> = {
  facebook: {
    name: 'Facebook',
    domains: ['facebook.com', 'fb.com'],
    settings: {
      ...accountsCenter('facebook.com'),
      'connected-apps': 'https://www.facebook.com/settings?tab=applications',
      privacy: 'https://www.facebook.com/settings',
    },
  },
  twitter: {
    name: 'Twitter',
    domains: ['x.com', 'twitter.com'],
    settings: {
      'second-factor': `${X}/account/login_verification`,
      sessions: `${X}/sessions`,
      'connected-apps': `${X}/connected_apps`,
      privacy: `${X}/audience_and_tagging`,
      password: `${X}/password`,
    },
  },
  instagram: {
    name: 'Instagram',
    domains: ['instagram.com'],
    settings: { ...accountsCenter('instagram.com'), 'connected-apps': INSTAGRAM, privacy: INSTAGRAM },
  },
  linkedin: {
    name: 'LinkedIn',
    domains: ['linkedin.com'],
    settings: {
      'second-factor': `${LINKEDIN}two-factor-authentication`,
      sessions: `${LINKEDIN}user-sessions`,
      'connected-apps': LINKEDIN,
      privacy: LINKEDIN,
      password: `${LINKEDIN}change-password`,
    },
  },
  tiktok: {
    name: 'TikTok',
    domains: ['tiktok.com'],
    settings: {
      'second-factor': TIKTOK,
      sessions: TIKTOK,
      'connected-apps': TIKTOK,
      privacy: TIKTOK,
      password: 'https://www.tiktok.com/login/email/forget-password',
    },
  },
};
