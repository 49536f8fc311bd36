import { generatePassword } from '@holdfast/passwords/generate';
import { Button, SecretText } from '@holdfast/ui';
import { Copy, RefreshCw } from 'lucide-react';
import { useEffect, useState } from 'react';
import { call } from '../../messaging/call.ts';
import { IconButton } from '../shared/icon-button.tsx';
import { Screen } from '../shared/screen.tsx';
import { Strength } from '../shared/strength.tsx';
import { useToasts } from '../shared/toasts.tsx';
import { useCopy } from '../shared/use-copy.ts';
import './generator.css';
import { DEFAULT_RECIPE, Options, type Recipe } from './options.tsx';

/** In local storage, which can be read before the first password is drawn. It holds only the options. */
const RECIPE_KEY = 'generator-options';

const lastRecipe = (): Recipe => ({
  ...DEFAULT_RECIPE,
  ...(JSON.parse(localStorage.getItem(RECIPE_KEY) ?? '{}') as Partial<Recipe>),
});

const generate = async (recipe: Recipe) =>
  recipe.kind === 'Password' ? generatePassword(recipe) : call('passwords.passphrase', recipe);

interface Props {
  /** What the button that takes the password says. */
  useLabel: string;
  onUse: (password: string) => void;
  onBack: () => void;
}

export function GeneratorScreen({ useLabel, onUse, onBack }: Props) {
  const [recipe, setRecipe] = useState(lastRecipe);
  const [password, setPassword] = useState('');
  const { fail } = useToasts();
  const copy = useCopy();

  useEffect(() => {
    let isCurrent = true;
    generate(recipe).then((made) => {
      if (isCurrent) setPassword(made);
    }, fail);
    return () => {
      isCurrent = false;
    };
  }, [recipe, fail]);

  function generateBy(next: Recipe): void {
    localStorage.setItem(RECIPE_KEY, JSON.stringify(next));
    setRecipe({ ...next });
  }

  const actions = (
    <>
      <Button
        icon={<Copy size={16} />}
        disabled={!password}
        onClick={() => {
          copy('Password', password);
        }}
      >
        Copy
      </Button>
      <Button
        type="primary"
        disabled={!password}
        onClick={() => {
          onUse(password);
        }}
      >
        {useLabel}
      </Button>
    </>
  );

  return (
    <Screen title="Generator" onBack={onBack} actions={actions}>
      <div>
        <div className="generator-output">
          <output aria-label="Generated password" aria-live="off">
            <SecretText>{password}</SecretText>
          </output>
          <IconButton
            data-repeats
            label="Generate another"
            onClick={() => {
              generateBy(recipe);
            }}
          >
            <RefreshCw size={17} />
          </IconButton>
        </div>
        <Strength password={password} />
      </div>
      <Options recipe={recipe} onChange={generateBy} />
    </Screen>
  );
}
