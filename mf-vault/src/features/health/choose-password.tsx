import { generatePassword } from '@holdfast/passwords/generate';
import { useAction, usePlatform, useRating } from '@holdfast/platform';
import { Button, Field, Notice, SecretInput, StrengthMeter } from '@holdfast/ui';
import { Segmented } from '@holdfast/ui/controls';
import { Dialog, DialogActions } from '@holdfast/ui/overlays';
import type { ItemSummary } from '@holdfast/vault-core/items';
import { useState } from 'react';
import '../generator/generator.css';
import { PassphraseChoices, PasswordOptions } from '../generator/options.tsx';
import { DEFAULT_RECIPE } from '../generator/recipe.ts';

const KINDS = ['Password', 'Passphrase', 'My own'] as const;

interface Props {
  item: ItemSummary;
  /** Whether there is a new password already, which the site may have been given. */
  isReplacing: boolean;
  save: (password: string) => Promise<unknown>;
  onClose: () => void;
}

/** For a site with rules. A generated password is not shown here, so none can be used before it is saved. */
export function ChoosePassword({ item, isReplacing, save, onClose }: Props) {
  const { generatePassphrase, ratePassword } = usePlatform();
  const { run, isBusy, failure } = useAction({ fallback: 'Failed to update password. Please try again.' });
  const [kind, setKind] = useState<(typeof KINDS)[number]>('Password');
  const [characters, setCharacters] = useState(DEFAULT_RECIPE.characters);
  const [words, setWords] = useState(DEFAULT_RECIPE.words);
  const [typed, setTyped] = useState('');
  const rating = useRating(ratePassword, typed, [item.siteName, item.username]);

  async function choose() {
    if (kind === 'My own') return save(typed);
    return save(kind === 'Password' ? generatePassword(characters) : await generatePassphrase(words));
  }

  return (
    <Dialog title="Choose the New Password" holdsInput onClose={onClose}>
      <form
        className="hf-stack"
        onSubmit={(event) => {
          event.preventDefault();
          void run(choose, { onSuccess: onClose });
        }}
      >
        <Segmented
          block
          className="change-kinds"
          aria-label="Kind"
          options={[...KINDS]}
          value={kind}
          onChange={setKind}
        />
        {kind === 'Password' && <PasswordOptions options={characters} onChange={setCharacters} />}
        {kind === 'Passphrase' && <PassphraseChoices options={words} onChange={setWords} />}
        {kind === 'My own' && (
          <Field label="Your new password" hint={rating && <StrengthMeter {...rating} />}>
            {(control) => (
              <SecretInput
                {...control}
                value={typed}
                onChange={({ target }) => {
                  setTyped(target.value);
                }}
              />
            )}
          </Field>
        )}
        {isReplacing && <p className="hf-muted hf-small">This replaces the new password, which stays in History.</p>}
        {failure && <Notice tone="danger">{failure}</Notice>}
        <DialogActions>
          <Button onClick={onClose}>Cancel</Button>
          <Button type="primary" htmlType="submit" disabled={isBusy}>
            {kind === 'My own' ? 'Use This Password' : 'Generate'}
          </Button>
        </DialogActions>
      </form>
    </Dialog>
  );
}
