import { Button, Field, Input } from '@holdfast/ui';
import { newEntryId } from '@holdfast/vault-core/items';
import { Plus, X } from 'lucide-react';
import { MatchRuleChoice } from './match-rule.tsx';
import { PasswordField } from './password-field.tsx';
import { type FormProps, withEntry } from './use-item-form.ts';

function Addresses({ editor: { form, set, errorOf, naming } }: FormProps) {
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
            className="editor-address"
            // Not its name, which the browser writes to disk to restore the tab.
            data-field={id}
            value={url}
            inputMode="url"
            placeholder="example.com"
            suffix={buttonFor(id, index)}
            onChange={(event) => {
              set({ urls: withEntry(urls, id, { url: event.target.value }) });
              if (index === 0) naming.onAddressChange(event);
            }}
          />
        )}
      </Field>
      {ruleFor(id, match, index)}
    </div>
  ));
}

export function LoginFields({ editor }: FormProps) {
  const { isNew, input, errorOf } = editor;
  return (
    <>
      <Addresses editor={editor} />
      <Field label="Username" required={isNew} error={errorOf('username')}>
        {(control) => <Input {...control} {...input('username')} inputMode="email" />}
      </Field>
      <PasswordField editor={editor} />
    </>
  );
}
