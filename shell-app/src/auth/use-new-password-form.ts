import type * as z from 'zod';
import { store } from '../session/state.ts';
import { useUser } from '../session/user.ts';
import { type FieldError, useForm } from '../use-form.ts';
import { withNewPassword } from './forms.ts';
import { knownWords, weakPasswordError } from './master-password.ts';
import { rateMasterPassword, weakPasswordOwnerAtom } from './password-strength.ts';

export type NewPasswordName = 'password' | 'confirmPassword';

const UNRATED = 'This password’s strength could not be checked. Check your connection, and try again.';

/**
 * Every form that sets a master password: the text fields of `shape`, and those of `NewPasswordFields`. `submit` never
 * gets a weak password, nor the one in a field named `current`.
 */
export function useNewPasswordForm<Shape extends Record<string, z.ZodType<unknown, string | undefined>>>(
  shape: Shape,
  initial: Record<keyof Shape & string, string>,
  submit: (values: z.output<z.ZodObject<Shape>> & { password: string }) => Promise<void>,
) {
  type Name = (keyof Shape & string) | NewPasswordName;
  const user = useUser();
  // The fields `username`, `email` and `name` stand for a user who is not signed in.
  const wordsFor = (values: Record<string, string>) => knownWords(user ?? values);

  async function checkStrength(values: Record<Name, string>): Promise<FieldError<Name> | undefined> {
    const message = await rateMasterPassword(values.password, wordsFor(values)).then(weakPasswordError, () => UNRATED);
    if (message) return { name: 'password', message };
    // The user is replacing the weak password, so its warning can go.
    store.set(weakPasswordOwnerAtom, undefined);
    return undefined;
  }

  // TypeScript cannot work out the fields of a shape that is still generic.
  const schema = withNewPassword(shape) as unknown as z.ZodType<Parameters<typeof submit>[0], Record<Name, string>>;
  const fields = useForm(schema, { ...initial, password: '', confirmPassword: '' }, submit, checkStrength);
  return { ...fields, knownWords: wordsFor(fields.values) };
}
