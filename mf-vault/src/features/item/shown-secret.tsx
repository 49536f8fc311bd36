import { useCopy } from '@holdfast/platform';
import { SecretText } from '@holdfast/ui';
import { Detail } from './detail.tsx';

/** A password that the user has just asked to see. */
export function ShownSecret({ label, secret, itemId }: { label: string; secret: string; itemId: string }) {
  const { copyFrom } = useCopy();
  return (
    <Detail
      label={label}
      onCopy={() => {
        copyFrom(itemId, 'Password', secret, 'Failed to copy to clipboard');
      }}
    >
      <SecretText>{secret}</SecretText>
    </Detail>
  );
}
