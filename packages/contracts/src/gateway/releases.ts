import * as z from 'zod';
import { idSchema, okSchema } from '../shared/fields.ts';
import { LIMITS } from '../shared/limits.ts';
import { defineRoute } from '../shared/route.ts';
import { remoteNameSchema, remoteSchema } from './registry.ts';

export const RELEASE_TOKEN_PREFIX = 'hfr_';
/** The number of the build that came with the server. */
export const BUNDLED_RELEASE = 0;
export const PREVIEW_CODE_DAYS = 7;
/** A staged release is never for everyone. Promoting it makes it the live one. */
export const MAX_ROLLOUT_PERCENT = 99;

/** The first parts of addresses that the shell and the gateway keep for themselves. */
export const RESERVED_PATH_SEGMENTS = [
  ...(['api', 'assets', 'remotes', 'healthz', 'readyz'] as const),
  ...(['auth', 'forgot-password', 'confirm-address', 'recovery-kit', 'secure-account', 'settings', 'payment'] as const),
  ...(['contact', 'faq', 'documentation', 'extension', 'cookie-policy', 'terms', 'privacy'] as const),
] as const;

const line = (max: number) =>
  z
    .string()
    .max(max)
    .regex(/^\P{Cc}*$/u, 'It must be one line');

export const builtFileSchema = z.object({ name: z.string().max(200), size: z.int().min(0), integrity: z.string() });
export type BuiltFile = z.output<typeof builtFileSchema>;

/** A build's `remote.json`. */
export const buildSchema = remoteSchema.extend({
  modules: z.array(z.string()),
  files: z.array(builtFileSchema).max(2000),
});
export type Build = z.output<typeof buildSchema>;

/** The first line of a release. The bytes of its files follow, in the order of `files`. */
export const releaseHeaderSchema = z.object({ build: buildSchema, note: line(200) });

const percentSchema = z.int().min(0).max(MAX_ROLLOUT_PERCENT);
/** The request is refused if another release is staged. */
const expectedRelease = z.int32().min(1).optional();

/** A release that previewers and `percent` of users get in place of the live one. */
const stagedStateSchema = z.object({ release: z.int(), percent: percentSchema, warning: z.string().nullable() });
export type StagedState = z.output<typeof stagedStateSchema>;

const remoteStateSchema = z.object({
  name: z.string(),
  /** The release that is pointed at. Null if there is none. */
  live: z.int().nullable(),
  isEnabled: z.boolean(),
  /** What its operator should know, such as that an upgrade has passed it by. */
  warning: z.string().nullable(),
  staged: stagedStateSchema.nullable().default(null),
});
export type RemoteState = z.output<typeof remoteStateSchema>;

/** `withdrawn` is the staged release that the change displaced. */
const changedStateSchema = remoteStateSchema.extend({ withdrawn: z.int().optional() });

const logEntrySchema = z.object({
  at: z.iso.datetime(),
  action: z.string(),
  release: z.int().nullable(),
  by: z.string(),
  note: z.string(),
});

const tokenSchema = z.object({ id: idSchema, remote: z.string(), name: z.string(), createdAt: z.iso.datetime() });

const operator = { owner: 'gateway', operator: true } as const;
const team = { ...operator, releaseToken: true, params: z.object({ remote: remoteNameSchema }) } as const;

export const releaseRoutes = {
  listRemotes: defineRoute({
    ...operator,
    method: 'GET',
    path: '/api/operator/remotes',
    summary: 'Every remote, and the release of it that is served.',
    response: z.array(remoteStateSchema),
  }),
  getRemote: defineRoute({
    ...team,
    method: 'GET',
    path: '/api/operator/remotes/:remote',
    summary: 'One remote, the releases that it can go back to, and the last 200 entries of its log.',
    response: remoteStateSchema.extend({
      kept: z.array(z.int()),
      previewers: z.int().default(0),
      log: z.array(logEntrySchema),
    }),
  }),
  publishRemote: defineRoute({
    ...team,
    method: 'POST',
    path: '/api/operator/remotes/:remote/releases',
    grows: true,
    summary: 'Store a build and point at it: one line of JSON with `build` and `note`, then its files end to end.',
    takesBytes: true,
    bodyLimit: LIMITS.releaseBytes,
    response: changedStateSchema,
  }),
  // A route of its own, since an older gateway would ignore a flag, and give the release to everyone.
  stageRelease: defineRoute({
    ...team,
    method: 'POST',
    path: '/api/operator/remotes/:remote/staged',
    grows: true,
    summary: 'Store a build, sent as for a release, and give it only to previewers and `percent` of users.',
    query: z.object({ percent: z.coerce.number<number>().int().min(0).max(MAX_ROLLOUT_PERCENT).default(0) }),
    takesBytes: true,
    bodyLimit: LIMITS.releaseBytes,
    response: changedStateSchema,
  }),
  rollOutRelease: defineRoute({
    ...team,
    method: 'PUT',
    path: '/api/operator/remotes/:remote/staged/share',
    summary: 'Set the share of users who get the staged release. A larger share holds every smaller one.',
    body: z.object({ percent: percentSchema, release: expectedRelease }),
    response: remoteStateSchema,
  }),
  promoteRelease: defineRoute({
    ...team,
    method: 'POST',
    path: '/api/operator/remotes/:remote/staged/promotion',
    summary: 'Make the staged release the live one, for everyone.',
    body: z.object({ release: expectedRelease }),
    response: remoteStateSchema,
  }),
  withdrawRelease: defineRoute({
    ...team,
    method: 'DELETE',
    path: '/api/operator/remotes/:remote/staged',
    summary: 'Take the staged release back from all who have it.',
    response: remoteStateSchema,
  }),
  issuePreviewCode: defineRoute({
    ...team,
    method: 'POST',
    path: '/api/operator/remotes/:remote/preview-code',
    summary: 'Issue the code with which users join the previews of a remote, in place of the last.',
    response: z.object({ code: z.string() }),
  }),
  resetPreviewers: defineRoute({
    ...team,
    method: 'DELETE',
    path: '/api/operator/remotes/:remote/previewers',
    summary: 'Remove every previewer of a remote, and void its preview code.',
    response: remoteStateSchema,
  }),
  rollBackRemote: defineRoute({
    ...team,
    method: 'POST',
    path: '/api/operator/remotes/:remote/rollback',
    summary: 'Point at the release that the live one replaced, or at `to`. The bundled build is 0.',
    body: z.object({ to: z.int32().min(0).optional() }),
    response: changedStateSchema,
  }),
  switchRemote: defineRoute({
    ...team,
    method: 'PUT',
    path: '/api/operator/remotes/:remote/enabled',
    summary: 'Take a remote out of the registry, or put it back.',
    body: z.object({ isEnabled: z.boolean() }),
    response: remoteStateSchema,
  }),
  listReleaseTokens: defineRoute({
    ...operator,
    method: 'GET',
    path: '/api/operator/release-tokens',
    summary: 'The tokens that can release a remote.',
    response: z.array(tokenSchema),
  }),
  addReleaseToken: defineRoute({
    ...operator,
    method: 'POST',
    path: '/api/operator/release-tokens',
    summary: 'Issue a token that can release one remote, and do nothing else.',
    body: z.object({ remote: remoteNameSchema, name: line(100).min(1) }).meta({
      examples: [{ remote: 'mf-notes', name: 'Notes team' }],
    }),
    response: z.object({ id: idSchema, token: z.string() }),
  }),
  revokeReleaseToken: defineRoute({
    ...operator,
    method: 'DELETE',
    path: '/api/operator/release-tokens/:id',
    summary: 'Revoke a release token.',
    params: z.object({ id: idSchema }),
    response: okSchema,
  }),
};
