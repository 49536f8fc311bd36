import * as z from 'zod';
import { defineRoute, RAW_BYTES } from '../shared/route.ts';

export const EXTENSION_BUILDS = ['chromium', 'firefox'] as const;
export type ExtensionBuild = (typeof EXTENSION_BUILDS)[number];

const buildSchema = z.object({ version: z.string() }).nullable();
const linkSchema = z.url({ protocol: /^https$/ }).nullable();

const offerSchema = z.object({
  /** Null for a build that this server lacks. */
  builds: z.object({ chromium: buildSchema, firefox: buildSchema }),
  /** The store pages or signed builds that the operator has named. */
  links: z.object({ chrome: linkSchema, edge: linkSchema, firefox: linkSchema }),
  /** The address to sign in to. */
  serverUrl: z.string(),
});
export type ExtensionOffer = z.output<typeof offerSchema>;

export const extensionRoutes = {
  getExtensionOffer: defineRoute({
    method: 'GET',
    path: '/api/extension',
    owner: 'gateway',
    public: true,
    summary: 'Which builds of the browser extension this server has, and the store pages that its operator names.',
    response: offerSchema,
  }),
  downloadExtension: defineRoute({
    method: 'GET',
    path: '/api/extension/:build',
    owner: 'gateway',
    public: true,
    summary: 'The `chromium` or `firefox` build as a zip, with a `server.json` that names this server.',
    params: z.object({ build: z.string() }),
    response: RAW_BYTES,
  }),
};
