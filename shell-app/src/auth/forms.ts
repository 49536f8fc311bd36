import { emailSchema, LIMITS, nameSchema, usernameSchema } from '@holdfast/contracts';
import * as z from 'zod';

const { masterPasswordMinLength } = LIMITS;
const password = z
  .string()
  .min(masterPasswordMinLength, `Password must be at least ${masterPasswordMinLength} characters`);

export const unlockSchema = z.object({ password });
export const loginSchema = z.object({ username: usernameSchema, password });

export const codeFormSchema = z.object({
  code: z.string().trim().min(1, 'Please enter the code').max(100, 'That is too long to be a code'),
});

/** Adds a new master password, typed twice, to a form. */
export function withNewPassword<Shape extends z.ZodRawShape>(shape: Shape) {
  const confirmPassword = z.string().min(1, { error: 'Please confirm your password', abort: false });
  return z.object({ ...shape, password, confirmPassword }).refine(
    (form) => {
      const typed: Record<string, unknown> = form;
      return typed.password === typed.confirmPassword;
    },
    { error: 'Passwords do not match', path: ['confirmPassword'] },
  );
}

export const registerSchema = withNewPassword({
  username: usernameSchema,
  email: z.string().trim().pipe(emailSchema),
  name: nameSchema,
});
