import { Button, Checkbox, type InputRef } from 'antd';
import { useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { Badge } from './badge.tsx';
import { Choice } from './choice.tsx';
import { Field } from './field.tsx';
import { Input, SecretInput } from './inputs.tsx';

interface Part {
  label: string;
  secret?: boolean;
  required?: boolean;
  inputMode?: 'numeric' | 'tel';
  /** A touch screen gets a button for the full keyboard. Only for a secret. */
  allowsLetters?: boolean;
  placeholder?: string;
  /** About a value that can be saved all the same. */
  warning?: string;
  options?: readonly (readonly [value: string, label: string])[];
  isFlag?: boolean;
}

interface TextProps {
  part: Part;
  field: string;
  value: string;
  error?: string;
  onChange: (value: string) => void;
}

function TextPart({ part, field, value, error, onChange }: TextProps) {
  const { label, secret, required, inputMode, allowsLetters, placeholder, warning } = part;
  const [hasLetters, setHasLetters] = useState(false);
  const input = useRef<InputRef>(null);
  const keyboardSwitch = allowsLetters && matchMedia('(pointer: coarse)').matches && (
    <Button
      type="text"
      size="small"
      aria-label={hasLetters ? '123: type digits' : 'ABC: type letters'}
      onClick={() => {
        // A phone picks its keyboard when the field takes the focus.
        flushSync(() => {
          setHasLetters(!hasLetters);
        });
        input.current?.blur();
        input.current?.focus();
      }}
    >
      {hasLetters ? '123' : 'ABC'}
    </Button>
  );
  const hint = warning && (
    <span role="status">
      <Badge tone="warning">{warning}</Badge>
    </span>
  );
  return (
    <Field label={label} required={required} error={error} hint={hint}>
      {(control) => {
        const props = {
          ...control,
          ref: input,
          'data-field': field,
          inputMode: hasLetters ? undefined : inputMode,
          placeholder,
          value,
          onChange({ target }: { target: HTMLInputElement }) {
            onChange(target.value);
          },
        };
        return secret ? <SecretInput {...props} actions={keyboardSwitch} /> : <Input {...props} />;
      }}
    </Field>
  );
}

interface Props<Values> {
  parts: Record<string, Part>;
  values: Values;
  /** With a dot and a part's name, it makes the part's `data-field` and what `errorOf` is asked. */
  group?: string;
  errorOf?: (field: string) => string | undefined;
  onChange: (values: Values) => void;
}

/** A field for each part of a card, an identity, a network or a PIN. The caller lays them out. */
export function PartFields<Values extends Record<string, string | boolean | undefined>>({
  parts,
  values,
  group,
  errorOf,
  onChange,
}: Props<Values>) {
  return Object.entries(parts).map(([name, part]) => {
    const { label, options, isFlag } = part;
    const value = values[name];
    const text = typeof value === 'string' ? value : '';
    const field = group ? `${group}.${name}` : name;
    const set = (next: string | boolean) => {
      onChange({ ...values, [name]: next });
    };
    if (isFlag)
      return (
        <Checkbox
          key={name}
          checked={value === true}
          onChange={({ target }) => {
            set(target.checked);
          }}
        >
          {label}
        </Checkbox>
      );
    if (options)
      return (
        <Field key={name} label={label}>
          {({ id }) => <Choice id={id} label={label} options={options} value={text} onChange={set} />}
        </Field>
      );
    return <TextPart key={name} part={part} field={field} value={text} error={errorOf?.(field)} onChange={set} />;
  });
}
