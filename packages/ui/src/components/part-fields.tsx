import { Field } from './field.tsx';
import { Input, SecretInput } from './inputs.tsx';

interface Props<Values> {
  parts: Record<string, { label: string; secret?: boolean }>;
  values: Values;
  onChange: (values: Values) => void;
}

/** A field for each part of a card or an identity. The caller lays them out. */
export function PartFields<Values extends Record<string, string | undefined>>({
  parts,
  values,
  onChange,
}: Props<Values>) {
  return Object.entries(parts).map(([name, { label, secret }]) => {
    const Control = secret ? SecretInput : Input;
    return (
      <Field key={name} label={label}>
        {(control) => (
          <Control
            {...control}
            value={values[name] ?? ''}
            onChange={({ target }) => {
              onChange({ ...values, [name]: target.value });
            }}
          />
        )}
      </Field>
    );
  });
}
