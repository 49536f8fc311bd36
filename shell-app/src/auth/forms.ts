import { emailSchema, LIMITS, nameSchema, usernameSchema } from '@holdfast/contracts';
import * as z from 'zod';

const { masterPasswordMinLength } = LIMITS;
const password = z
  .string()
  .min(masterPasswordMinLength, `Password must be at least ${masterPasswordMinLength} characters`);

export const unlockSchema = z.object({ password });
export const loginSchema = z.object({ username: usernameSchema, password });

export const registerSchema = z
  .object({
    username: usernameSchema,
    email: z.string().trim().pipe(emailSchema),
    name: nameSchema,
    password,
    confirmPassword: z.string().min(1, { error: 'Please confirm your password', abort: false }),
  })
  .refine((form) => form.password === form.confirmPassword, {
    error: 'Passwords do not match',
    path: ['confirmPassword'],
  });
