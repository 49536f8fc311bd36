import { okSchema } from '../shared/fields.ts';
import { defineRoute } from '../shared/route.ts';

const forget = {
  method: 'DELETE',
  summary: 'Delete all that this scan has of the user. It needs no plan.',
  response: okSchema,
} as const;

export const forgetScanRoutes = {
  forgetDarkWeb: defineRoute({ ...forget, owner: 'dark-web', path: '/api/dark-web/data' }),
  forgetEmailHealth: defineRoute({ ...forget, owner: 'email-health', path: '/api/email-health/data' }),
  forgetSocial: defineRoute({ ...forget, owner: 'social', path: '/api/social-media/data' }),
};

/** For calling a route that a remote lists as `scanData`. The gateway knows which service it is of. */
export const forgetRouteAt = (path: string) =>
  defineRoute({ ...forget, owner: 'gateway', path: path as `/api/${string}` });
