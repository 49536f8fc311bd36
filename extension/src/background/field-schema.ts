import * as z from 'zod';
import type { FieldDescription } from '../messaging/messages.ts';

export const fieldSchema = z.object({
  role: z.string().max(32),
  formKind: z.string().max(32),
  passwordRules: z.string().max(1000).optional(),
  minLength: z.int().optional(),
  maxLength: z.int().optional(),
}) satisfies z.ZodType<FieldDescription>;
