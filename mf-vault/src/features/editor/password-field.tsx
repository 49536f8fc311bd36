import { useCopy, usePlatform, useRating } from '@holdfast/platform';
import { Button, Field, SecretInput, SecretText, StrengthMeter } from '@holdfast/ui';
import { Copy, SlidersHorizontal, WandSparkles } from 'lucide-react';
import { useId, useState } from 'react';
import { RecipeOptions } from '../generator/options.tsx';
import { DEFAULT_RECIPE, type Recipe, useGenerate } from '../generator/recipe.ts';
import type { FormProps } from './use-item-form.ts';

const UNRATED = { strength: 'weak', score: 0, suggestions: [] } as const;

function bringIntoView(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'nearest' });
}

function Strength({ editor: { form } }: FormProps) {
  const rating = useRating(usePlatform().ratePassword, form.password, [form.siteName, form.username]);
  if (rating ?? !form.password) return <StrengthMeter {...(rating ?? UNRATED)} />;
  return <p className="hf-muted editor-unrated">Not checked yet</p>;
}

function Generator({ editor: { form, set } }: FormProps) {
  const optionsId = useId();
  const [recipe, setRecipe] = useState(DEFAULT_RECIPE);
  const [showsOptions, setShowsOptions] = useState(false);
  const [generated, setGenerated] = useState('');
  const generate = useGenerate((password) => {
    setGenerated(password);
    set({ password });
  });
  const isGenerated = form.password === generated;

  function change(next: Recipe) {
    setRecipe(next);
    // A password that the user typed or saved is replaced only by Generate.
    if (isGenerated || !form.password) generate(next);
  }

  return (
    <>
      <div className="hf-row editor-generate">
        <Button
          data-repeats
          icon={<WandSparkles size={16} />}
          onClick={() => {
            generate(recipe);
          }}
        >
          Generate
        </Button>
        <Button
          type="text"
          aria-expanded={showsOptions}
          aria-controls={showsOptions ? optionsId : undefined}
          icon={<SlidersHorizontal size={16} />}
          onClick={() => {
            setShowsOptions(!showsOptions);
          }}
        >
          Generator options
        </Button>
      </div>
      {showsOptions && (
        <div id={optionsId} ref={bringIntoView} className="hf-stack editor-options">
          <RecipeOptions recipe={recipe} onChange={change} />
          {/* Last, so that a longer password does not move the slider from under a finger. */}
          {isGenerated && generated && (
            <output aria-label="Generated password" aria-live="off">
              <SecretText>{generated}</SecretText>
            </output>
          )}
        </div>
      )}
    </>
  );
}

export function PasswordField({ editor }: FormProps) {
  const { form, isNew, input, errorOf } = editor;
  const { copyAs } = useCopy();
  const isPasskeyOnly = form.passkeys.length > 0 && !form.password;
  const copy = (
    <Button
      type="text"
      size="small"
      aria-label="Copy password"
      icon={<Copy size={16} />}
      disabled={!form.password}
      onClick={() => {
        copyAs('Password', form.password);
      }}
    />
  );

  return (
    <Field
      label="Password"
      required={isNew}
      error={errorOf('password')}
      hint={isPasskeyOnly ? undefined : <Strength editor={editor} />}
    >
      {(control) => (
        <>
          <SecretInput {...control} {...input('password')} actions={copy} />
          <Generator editor={editor} />
        </>
      )}
    </Field>
  );
}
