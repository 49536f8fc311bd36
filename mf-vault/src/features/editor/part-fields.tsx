import { Field, Input, SecretInput } from '@holdfast/ui';

interface Props<Values> {
  parts: Record<string, { label: string; secret?: boolean }>;
  values: Values;
  onChange: (values: Values) => void;
}

/** The parts of a card or an identity. */
export function PartFields<Values extends Record<string, string | undefined>>({
  parts,
  values,
  onChange,
}: Props<Values>) {
  return (
    <div className="vault-pairs">
      {Object.entries(parts).map(([name, { label, secret }]) => {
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
      })}
    </div>
  );
}
