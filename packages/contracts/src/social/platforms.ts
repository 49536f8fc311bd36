export const SOCIAL_PLATFORMS = ['facebook', 'twitter', 'instagram', 'linkedin', 'tiktok'] as const;
export type SocialPlatform = (typeof SOCIAL_PLATFORMS)[number];

export const CHECKLIST_STEPS = ['second-factor', 'sessions', 'connected-apps', 'privacy', 'password'] as const;
export type ChecklistStep = (typeof CHECKLIST_STEPS)[number];
