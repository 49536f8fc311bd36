import * as z from 'zod';
import { okSchema } from '../shared/fields.ts';
import { defineRoute } from '../shared/route.ts';
import {
  dataSlotsSchema,
  featureSchema as feature,
  moduleSchema,
  moduleSlotsSchema,
  pathSchema,
  scanDataSchema,
} from './slots.ts';

export const remoteNameSchema = z.string().regex(/^[a-z][a-z0-9-]{0,62}$/);

export const remoteSchema = z.object({
  name: remoteNameSchema,
  entry: pathSchema,
  /** The entry's subresource-integrity hash. The shell loads no remote without one. */
  integrity: z.string().optional(),
  /** Semver ranges of the shell's shared packages. */
  requires: z.object({ platform: z.string(), ui: z.string() }),
  /** The plan features whose screens this remote has. Plan cards promise no others. */
  provides: z.array(z.string()).default([]),
  routes: z.array(
    z.object({
      path: pathSchema,
      module: moduleSchema,
      title: z.string(),
      fullWidth: z.boolean().optional(),
      feature,
      /** What the page is for, told to someone whose plan lacks its feature. */
      purpose: z.string().optional(),
    }),
  ),
  /** Shown to anyone, with or without an account, and given no platform. */
  publicPages: z.array(z.object({ path: pathSchema, module: moduleSchema, title: z.string() })).optional(),
  menu: z.array(
    z.object({
      path: pathSchema,
      label: z.string(),
      /** The name of one of the shell's icons, or an SVG as a `data:` address. */
      icon: z.string(),
      order: z.number(),
      feature,
      /** Any text, so that a shell accepts a group that only a later one knows. */
      group: z.string().optional(),
      /** Drawn under the entry. */
      module: moduleSchema.optional(),
      /** Offers the entry for a phone's bottom bar, under this one word. */
      shortLabel: z.string().optional(),
    }),
  ),
  widgets: z.array(z.object({ module: moduleSchema, title: z.string(), order: z.number(), feature })),
  ...moduleSlotsSchema.shape,
  ...dataSlotsSchema.shape,
});
export type Remote = z.output<typeof remoteSchema>;

export const configSchema = z.object({
  time: z.iso.datetime(),
  pwnedPasswordsUrl: z.string().nullable(),
  /** In a clone, the command is run through npm. */
  isClone: z.boolean().default(true),
});
export type Config = z.output<typeof configSchema>;

const appFilesSchema = z.object({
  remotes: z.array(remoteSchema),
  files: z.array(z.object({ path: z.string(), integrity: z.string() })),
});
export type AppFiles = z.output<typeof appFilesSchema>;

/** What the gateway puts at the head of the service worker's script. */
export interface AppRelease extends AppFiles {
  page: { html: string; policy: string; noncePlaceholder: string };
  /** Those of every web file. */
  headers: Record<string, string>;
  /** By extension. */
  fileTypes: Record<string, string>;
}

const userRegistrySchema = z.object({
  remotes: z.array(remoteSchema),
  /** Those of `remotes` that are not the live release, with the paths of their files. */
  staged: z.array(
    z.object({ remote: z.string(), release: z.int(), isPreview: z.boolean(), files: z.array(pathSchema) }),
  ),
});
export type UserRegistry = z.output<typeof userRegistrySchema>;

/** The shell's page on which a user joins and leaves previews. */
export const PREVIEWS_PATH = '/settings/previews';

export const registryRoutes = {
  getRegistry: defineRoute({
    method: 'GET',
    path: '/api/registry',
    owner: 'gateway',
    public: true,
    summary: 'The released remotes, with their entries, hashes, routes, menu entries and widgets.',
    response: z.object({
      remotes: z.array(remoteSchema),
      /** Present while any release is staged. It names those of `remotes` that have one. */
      staged: z.array(z.string()).optional(),
    }),
  }),
  getUserRegistry: defineRoute({
    method: 'GET',
    path: '/api/registry/mine',
    owner: 'gateway',
    summary: 'The registry, with each staged release that this user gets in place of the live one.',
    response: userRegistrySchema,
  }),
  listScanData: defineRoute({
    method: 'GET',
    path: '/api/registry/scan-data',
    owner: 'gateway',
    summary: 'The routes that delete scan data, and the remotes that have more but are not served.',
    response: z.object({ kinds: z.array(scanDataSchema), leftOut: z.array(z.string()) }),
  }),
  listPreviews: defineRoute({
    method: 'GET',
    path: '/api/previews',
    owner: 'gateway',
    summary: 'The remotes whose previews this user has joined, each with its staged release, if it has one.',
    response: z.array(z.object({ remote: z.string(), release: z.int().nullable() })),
  }),
  joinPreview: defineRoute({
    method: 'POST',
    path: '/api/previews/join',
    owner: 'gateway',
    summary: 'Get the staged releases of the remote whose preview code this is.',
    body: z.object({ code: z.string().trim().min(1).max(200) }),
    response: z.object({ remote: z.string() }),
  }),
  leavePreview: defineRoute({
    method: 'POST',
    path: '/api/previews/leave',
    owner: 'gateway',
    summary: 'Stop previewing a remote.',
    body: z.object({ remote: remoteNameSchema }).meta({ examples: [{ remote: 'mf-notes' }] }),
    response: okSchema,
  }),
  getAppFiles: defineRoute({
    method: 'GET',
    path: '/api/registry/files',
    owner: 'gateway',
    public: true,
    summary: 'The registry, with every file of the shell and of those remotes, for a device to keep.',
    response: appFilesSchema,
  }),
  getConfig: defineRoute({
    method: 'GET',
    path: '/api/config',
    owner: 'gateway',
    whileClosed: true,
    summary: "The server's time, and the outside services that browsers may call.",
    response: configSchema,
  }),
  getOpenApi: defineRoute({
    method: 'GET',
    path: '/api/openapi.json',
    owner: 'gateway',
    public: true,
    summary: 'This document.',
    response: z.looseObject({ openapi: z.string() }),
  }),
};
