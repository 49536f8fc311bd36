import type { SocialPlatform } from '@holdfast/contracts';
import type { PlatformReader } from '../evidence.ts';
import { facebook } from './facebook.ts';
import { instagram } from './instagram.ts';
import { linkedin } from './linkedin.ts';
import { tiktok } from './tiktok.ts';
import { twitter } from './twitter.ts';

export const READERS: Record<SocialPlatform, PlatformReader> = { facebook, twitter, instagram, linkedin, tiktok };
