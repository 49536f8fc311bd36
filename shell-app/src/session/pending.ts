/** Work that this browser has begun and not finished. It is stored, so that a page load cannot make it forget. */
import * as z from 'zod';

const PENDING = 'holdfast.pending';

const pendingSchema = z.object({
  /** The user has signed out, and the server has not been told. */
  signOut: z.literal(true).optional(),
  /** With `signOut`: the user whose fingerprint or face unlocked this browser. */
  biometricUser: z.string().optional(),
  /** An offline key is due. `attempt` tells the latest try from earlier ones. `pass` is its stored name. */
  pass: z.object({ userId: z.string(), attempt: z.string() }).optional(),
});
type Pending = z.output<typeof pendingSchema>;

export function readPending(): Pending {
  try {
    return pendingSchema.parse(JSON.parse(localStorage.getItem(PENDING) ?? ''));
  } catch {
    return {};
  }
}

/** A field that is set to undefined is removed. */
export function updatePending(change: Pending): void {
  localStorage.setItem(PENDING, JSON.stringify({ ...readPending(), ...change }));
}
