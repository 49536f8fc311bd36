import { Button, Choice, Field, Input } from '@holdfast/ui';
import { DEFAULT_MATCH_LABEL, type ItemForm, MATCH_LABELS, matchRuleOf } from '@holdfast/vault-core/items';
import { Plus, X } from 'lucide-react';
import { IconButton } from '../shared/icon-button.tsx';
import { blankAddress, type FieldsProps } from './drafts.ts';

type Address = ItemForm['urls'][number];

const RULES = Object.entries({ '': DEFAULT_MATCH_LABEL, ...MATCH_LABELS });

export function Addresses({ form: { urls }, set, errorOf }: FieldsProps) {
  function replace({ id }: Address, ...next: Address[]): void {
    set({ urls: urls.flatMap((address) => (address.id === id ? next : address)) });
  }

  const ruleOf = (address: Address, place: number) => (
    <div className="editor-rule hf-muted hf-small">
      <span aria-hidden>Autofill</span>
      <Choice<string>
        label={`Autofill rule ${place}`}
        options={RULES}
        value={matchRuleOf(address) ?? ''}
        onChange={(rule) => {
          replace(address, { ...address, match: rule || undefined });
        }}
      />
    </div>
  );
  const removalOf = (address: Address, place: number) => (
    <IconButton
      label={`Remove address ${place}`}
      onClick={() => {
        replace(address);
      }}
    >
      <X size={16} />
    </IconButton>
  );

  return (
    <>
      {urls.map((address, index) => (
        <div key={address.id}>
          <Field label={index === 0 ? 'Site URL' : `Site URL ${index + 1}`} error={errorOf(address.id)}>
            {(control) => (
              <Input
                {...control}
                className="editor-address"
                inputMode="url"
                placeholder="example.com"
                suffix={removalOf(address, index + 1)}
                value={address.url}
                onChange={({ target }) => {
                  replace(address, { ...address, url: target.value });
                }}
              />
            )}
          </Field>
          {ruleOf(address, index + 1)}
        </div>
      ))}
      <Button
        type="link"
        size="small"
        className="editor-add"
        icon={<Plus size={14} />}
        onClick={() => {
          set({ urls: [...urls, blankAddress()] });
        }}
      >
        Add an address
      </Button>
    </>
  );
}
