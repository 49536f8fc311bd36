import { HoldfastError } from '@holdfast/contracts';
import { transferHandlers } from 'comlink';

interface Sent {
  code?: string;
  message: string;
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
          ? { code: value.code, message: value.message }
          : { message: `The vault worker failed (${value instanceof Error ? value.name : typeof value}).` };
      return [sent, []];
    },
    deserialize(sent) {
      const { code, message } = sent as Sent;
      throw code ? new HoldfastError(code, message) : new Error(message);
    },
  });
}
