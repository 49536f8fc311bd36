import { type GeneratorOptions, LENGTH_RANGE } from '@holdfast/passwords/generate';
import type { PassphraseOptions } from '@holdfast/passwords/passphrase';
import { Choice } from '@holdfast/ui';
import { Segmented, Slider, Switch } from '@holdfast/ui/controls';
import './generator.css';
import type { Recipe } from './recipe.ts';

const CLASSES = [
  ['uppercase', 'Uppercase Letters'],
  ['lowercase', 'Lowercase Letters'],
  ['numbers', 'Numbers'],
  ['symbols', 'Symbols'],
] as const;
const SEPARATORS = [
  ['-', 'Hyphens'],
  [' ', 'Spaces'],
  ['.', 'Full stops'],
  ['_', 'Underscores'],
] as const;

interface Props<Options> {
  options: Options;
  onChange: (options: Options) => void;
}

function bindOptions<Options>({ options, onChange }: Props<Options>) {
  return <Name extends keyof Options>(name: Name) => ({
    value: options[name],
    onChange: (value: Options[Name]) => {
      onChange({ ...options, [name]: value });
    },
  });
}

function Amount({
  label,
  ...slider
}: {
  label: string;
  value: number;
  min: number;
  max: number;
  onChange: (value: number) => void;
}) {
  return (
    <div>
      <p className="generator-option">
        {label} <strong>{slider.value}</strong>
      </p>
      <Slider {...slider} step={1} ariaLabelForHandle={label} tooltip={{ open: false }} />
    </div>
  );
}

function Toggle({
  label,
  ...toggle
}: {
  label: string;
  value: boolean;
  disabled?: boolean;
  onChange: (value: boolean) => void;
}) {
  return (
    <label className="generator-option">
      {label}
      <Switch {...toggle} />
    </label>
  );
}

export function PasswordOptions(props: Props<GeneratorOptions>) {
  const bind = bindOptions(props);
  const chosen = CLASSES.filter(([name]) => props.options[name]);
  return (
    <>
      <Amount label="Length" {...LENGTH_RANGE} {...bind('length')} />
      {CLASSES.map(([name, label]) => (
        <Toggle key={name} label={label} disabled={chosen.length === 1 && props.options[name]} {...bind(name)} />
      ))}
    </>
  );
}

export function PassphraseChoices(props: Props<PassphraseOptions>) {
  const bind = bindOptions(props);
  return (
    <>
      <Amount label="Words" min={3} max={12} {...bind('words')} />
      <div className="generator-option">
        Separator <Choice<string> label="Separator" options={SEPARATORS} {...bind('separator')} />
      </div>
      <Toggle label="Capital Letters" {...bind('capitalize')} />
      <Toggle label="Add a Number" {...bind('number')} />
    </>
  );
}

export function RecipeOptions({ recipe, onChange }: { recipe: Recipe; onChange: (recipe: Recipe) => void }) {
  const bind = bindOptions({ options: recipe, onChange });
  return (
    <>
      <Segmented<Recipe['kind']> block aria-label="Kind" options={['Password', 'Passphrase']} {...bind('kind')} />
      {recipe.kind === 'Password' ? (
        <PasswordOptions options={recipe.characters} onChange={bind('characters').onChange} />
      ) : (
        <PassphraseChoices options={recipe.words} onChange={bind('words').onChange} />
      )}
    </>
  );
}
