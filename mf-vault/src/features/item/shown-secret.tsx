import { useCopy } from '@holdfast/platform';
import { SecretText } from '@holdfast/ui';
import { Detail } from './detail.tsx';

/** A password that the user has just asked to see. */
export function ShownSecret({ label, secret }: { label: string; secret: string }) {
  const { copyAs } = useCopy();
  return (
    <Detail
      label={label}
      onCopy={() => {
        copyAs('Password', secret, 'Failed to copy to clipboard');
      }}
    >
      <SecretText>{secret}</SecretText>
    </Detail>
  );
}
