import { generatePassword } from '@holdfast/passwords/generate';
import { usePlatform, useRating } from '@holdfast/platform';
import { Button, Field, Input, SecretInput, StrengthMeter } from '@holdfast/ui';
import { newEntryId } from '@holdfast/vault-core/items';
import { Plus, WandSparkles, X } from 'lucide-react';
import { MatchRuleChoice } from './match-rule.tsx';
import { type FormProps, withEntry } from './use-item-form.ts';

const UNRATED = { strength: 'weak', score: 0, suggestions: [] } as const;

function Addresses({ editor: { form, set, errorOf } }: FormProps) {
  const { urls } = form;
  const buttonFor = (id: string, index: number) => (
    <Button
      type="text"
      size="small"
      aria-label={index === 0 ? 'Add another address' : `Remove address ${index + 1}`}
      icon={index === 0 ? <Plus size={16} /> : <X size={16} />}
      onClick={() => {
        set({ urls: index === 0 ? [...urls, { id: newEntryId(), url: '' }] : urls.filter((entry) => entry.id !== id) });
      }}
    />
  );
  const ruleFor = (id: string, match: string | undefined, index: number) => (
    <MatchRuleChoice
      place={index + 1}
      match={match}
      onChange={(chosen) => {
        set({ urls: withEntry(urls, id, { match: chosen }) });
      }}
    />
  );
  return urls.map(({ id, url, match }, index) => (
    <div key={id}>
      <Field label={index === 0 ? 'Site URL' : `Site URL ${index + 1}`} error={errorOf(id)}>
        {(control) => (
          <Input
            {...control}
            className="vault-input"
            // Not its name, which the browser writes to disk to restore the tab.
            data-field={id}
            value={url}
            inputMode="url"
            placeholder="example.com"
            suffix={buttonFor(id, index)}
            onChange={({ target }) => {
              set({ urls: withEntry(urls, id, { url: target.value }) });
            }}
          />
        )}
      </Field>
      {ruleFor(id, match, index)}
    </div>
  ));
}

export function LoginFields({ editor }: FormProps) {
  const { form, isNew, input, set, errorOf } = editor;
  const rating = useRating(usePlatform().ratePassword, form.password, [form.siteName, form.username]);
  const meter =
    (rating ?? !form.password) ? (
      <StrengthMeter {...(rating ?? UNRATED)} />
    ) : (
      <p className="hf-muted vault-unrated">Not checked yet</p>
    );
  const isPasskeyOnly = form.passkeys.length > 0 && !form.password;
  const generate = (
    <Button
      type="text"
      size="small"
      data-repeats
      icon={<WandSparkles size={15} />}
      onClick={() => {
        set({ password: generatePassword() });
      }}
    >
      Generate
    </Button>
  );

  return (
    <>
      <Addresses editor={editor} />
      <Field label="Username" required={isNew} error={errorOf('username')}>
        {(control) => <Input {...control} {...input('username')} />}
      </Field>
      <Field label="Password" required={isNew} error={errorOf('password')} hint={isPasskeyOnly ? undefined : meter}>
        {(control) => <SecretInput {...control} {...input('password')} actions={generate} />}
      </Field>
    </>
  );
}
