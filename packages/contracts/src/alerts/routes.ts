import * as z from 'zod';
import { idSchema, okSchema } from '../shared/fields.ts';
import { defineRoute } from '../shared/route.ts';

const alertSchema = z.object({
  id: idSchema,
  type: z.string(),
  /** `high`, `medium` or `low`: the level under which `findingSeverity` is filtered. */
  severity: z.string(),
  /** As on every other screen, so it may also be `critical`. */
  findingSeverity: z.string(),
  title: z.string(),
  description: z.string(),
  /** The vault item that it is about. Only the browser can put a name to it. */
  vaultId: idSchema.nullable(),
  /** What else it is about, such as a device, and the page on which to deal with that. */
  subject: z.string().nullable(),
  path: z.string().nullable(),
  /** Above 1 for a summary. */
  count: z.int(),
  createdAt: z.iso.datetime(),
});
export type Alert = z.output<typeof alertSchema>;

const dismiss = {
  path: '/api/alerts/:id/dismiss',
  owner: 'alerts',
  summary:
    'Dismiss an alert, or all that a summary stands for. It returns if its cause becomes another, or is fixed and later recurs.',
  params: z.object({ id: idSchema }),
  response: okSchema,
} as const;

export const alertRoutes = {
  listAlerts: defineRoute({
    method: 'GET',
    path: '/api/alerts',
    owner: 'alerts',
    summary: 'Active alerts, the most severe first, and then the newest.',
    response: z.array(alertSchema),
  }),
  dismissAlert: defineRoute({ ...dismiss, method: 'POST' }),
  dismissAlertByPut: defineRoute({ ...dismiss, method: 'PUT' }),
  restoreAlert: defineRoute({
    ...dismiss,
    method: 'POST',
    path: '/api/alerts/:id/restore',
    summary: 'Undo a dismissal.',
  }),
};
