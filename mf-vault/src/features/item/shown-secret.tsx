import { useCopy } from '@holdfast/platform';
import { SecretText } from '@holdfast/ui';
import { Detail } from './detail.tsx';

/** A password that the user has just asked to see. */
export function ShownSecret({ label, secret, itemId }: { label: string; secret: string; itemId?: string }) {
  const { copyAs, copyFrom } = useCopy();
  return (
    <Detail
      label={label}
      onCopy={() => {
        const failure = 'Failed to copy to clipboard';
        if (itemId) copyFrom(itemId, 'Password', secret, failure);
        else copyAs('Password', secret, failure);
      }}
    >
      <SecretText>{secret}</SecretText>
    </Detail>
  );
}
