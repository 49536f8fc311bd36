import { DEFAULT_OPTIONS, LENGTH_RANGE } from '@holdfast/passwords/generate';
import { WORD_RANGE } from '@holdfast/passwords/passphrase';
import { Choice } from '@holdfast/ui';
import { Segmented } from '@holdfast/ui/controls';
import { Toggle } from '../shared/toggle.tsx';

export const DEFAULT_RECIPE = {
  kind: 'Password',
  ...DEFAULT_OPTIONS,
  words: 6,
  separator: '-',
  capitalize: true,
  number: false,
};

/** The options for both kinds. */
export type Recipe = typeof DEFAULT_RECIPE;

const CLASSES = { uppercase: 'Capital letters', lowercase: 'Small letters', numbers: 'Numbers', symbols: 'Symbols' };
const CLASS_NAMES = Object.keys(CLASSES) as (keyof typeof CLASSES)[];
const SEPARATORS = Object.entries({ '-': 'Hyphens', ' ': 'Spaces', '.': 'Full stops', _: 'Underscores' });

interface AmountProps {
  label: string;
  range: { min: number; max: number };
  value: number;
  onChange: (value: number) => void;
}

function Amount({ label, range, value, onChange }: AmountProps) {
  return (
    <div className="option generator-amount">
      <span aria-hidden>{label}</span>
      <input
        type="range"
        aria-label={label}
        {...range}
        value={value}
        onChange={({ target }) => {
          onChange(target.valueAsNumber);
        }}
      />
      <strong aria-hidden>{value}</strong>
    </div>
  );
}

export function Options({ recipe, onChange }: { recipe: Recipe; onChange: (recipe: Recipe) => void }) {
  const bind = <Name extends keyof Recipe>(name: Name) => ({
    value: recipe[name],
    onChange(value: Recipe[Name]) {
      onChange({ ...recipe, [name]: value });
    },
  });
  const isOnlyClass = (name: string) => CLASS_NAMES.every((other) => other === name || !recipe[other]);

  return (
    <>
      <Segmented block aria-label="Kind" options={['Password', 'Passphrase']} {...bind('kind')} />
      {recipe.kind === 'Password' ? (
        <div>
          <Amount label="Length" range={LENGTH_RANGE} {...bind('length')} />
          {CLASS_NAMES.map((name) => (
            <Toggle key={name} label={CLASSES[name]} disabled={isOnlyClass(name)} {...bind(name)} />
          ))}
        </div>
      ) : (
        <div>
          <Amount label="Words" range={WORD_RANGE} {...bind('words')} />
          <div className="option">
            <span aria-hidden>Separator</span>
            <Choice<string> label="Separator" options={SEPARATORS} {...bind('separator')} />
          </div>
          <Toggle label="Capital letters" {...bind('capitalize')} />
          <Toggle label="Add a number" {...bind('number')} />
        </div>
      )}
    </>
  );
}
