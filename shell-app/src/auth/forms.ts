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

/** Adds a new master password, typed twice, to a form. It must differ from the field `current`, if there is one. */
export function withNewPassword<Shape extends z.ZodRawShape>(shape: Shape) {
  const confirmPassword = z.string().min(1, { error: 'Please confirm your password', abort: false });
  return z
    .object({ ...shape, password, confirmPassword })
    .refine((form: Record<string, unknown>) => !isSamePassword(form.password, form.current), {
      error: 'This is your current password. Choose a new one.',
      path: ['password'],
    })
    .refine((form: Record<string, unknown>) => form.password === form.confirmPassword, {
      error: 'Passwords do not match',
      path: ['confirmPassword'],
    });
}

/** Keys are derived from the NFKC form, so two spellings of that are one password. */
function isSamePassword(one: unknown, other: unknown): boolean {
  return typeof one === 'string' && typeof other === 'string' && one.normalize('NFKC') === other.normalize('NFKC');
}

export const registerShape = {
  username: usernameSchema,
  email: z.string().trim().pipe(emailSchema),
  name: nameSchema,
};
