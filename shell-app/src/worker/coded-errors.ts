import { HoldfastError } from '@holdfast/contracts';
import { transferHandlers } from 'comlink';

interface Sent {
  code?: string;
  message: string;
  details?: Record<string, unknown>;
}

/** Both ends call this, so that an error keeps its code on the way out of the worker. */
export function keepErrorCodes(): void {
  const standard = transferHandlers.get('throw');
  if (!standard) return;
  transferHandlers.set('throw', {
    canHandle: (value): value is unknown => standard.canHandle(value),
    serialize(thrown) {
      const { value } = thrown as { value: unknown };
      // Any other message might quote decrypted text.
      const sent: Sent =
        value instanceof HoldfastError
          ? { code: value.code, message: value.message, details: value.details }
          : { message: `The vault worker failed (${value instanceof Error ? value.name : typeof value}).` };
      return [sent, []];
    },
    deserialize(sent) {
      const { code, message, details } = sent as Sent;
      throw code ? new HoldfastError(code, message, details) : new Error(message);
    },
  });
}
