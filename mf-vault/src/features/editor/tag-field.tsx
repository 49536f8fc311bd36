import { useVaultQuery } from '@holdfast/platform';
import { Field } from '@holdfast/ui';
import { Select } from '@holdfast/ui/controls';

export function TagField({
  label,
  tags,
  onChange,
}: {
  label: string;
  tags: string[];
  onChange: (tags: string[]) => void;
}) {
  const { data: known = [] } = useVaultQuery(['tags'], (vault) => vault.tags());
  return (
    <Field label={label}>
      {({ id }) => (
        <Select
          id={id}
          mode="tags"
          value={tags}
          options={known.map((value) => ({ value }))}
          tokenSeparators={[',']}
          notFoundContent={null}
          placeholder="Type a tag, then a comma"
          onChange={onChange}
        />
      )}
    </Field>
  );
}
