interface Props<Value extends string> {
  /** For a visible label to point at. */
  id?: string;
  label: string;
  value: Value;
  options: readonly (readonly [value: Value, label: string])[];
  onChange: (value: Value) => void;
}

/** The browser's own list, which is light and suits a phone. */
export function Choice<Value extends string>({ id, label, value, options, onChange }: Props<Value>) {
  return (
    <select
      id={id}
      className="hf-choice"
      aria-label={label}
      // Otherwise the browser writes the choice, which may be a tag, to disk to restore the tab.
      autoComplete="off"
      value={value}
      onChange={({ target }) => {
        onChange(target.value as Value);
      }}
    >
      {options.map(([each, text]) => (
        <option key={each} value={each}>
          {text}
        </option>
      ))}
    </select>
  );
}
