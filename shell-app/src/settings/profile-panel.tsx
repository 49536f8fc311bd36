import { accountRoutes, emailSchema, nameSchema } from '@holdfast/contracts';
import { useAction, usePlatform } from '@holdfast/platform';
import { Button, Field, Input, Notice, Panel } from '@holdfast/ui';
import * as z from 'zod';
import { refreshAccount } from '../session/user.ts';
import { useForm } from '../use-form.ts';
import { AddressStatus } from './address-status.tsx';

const schema = z.object({ name: nameSchema, email: z.string().trim().pipe(emailSchema) });

function proofText(email: string) {
  return email
    ? {
        title: 'Change your email address?',
        confirmLabel: 'Change address',
        text: `Security emails will go to ${email}, once you have verified it.`,
      }
    : {
        title: 'Remove your email address?',
        confirmLabel: 'Remove address',
        text: 'You will get no more security emails.',
      };
}

export function ProfilePanel() {
  const { user, api, toast, askForProof } = usePlatform();
  const { run, failure } = useAction({ fallback: 'Your details could not be saved. Please try again.' });
  const saved = { name: user.name ?? '', email: user.email ?? '' };

  async function save(body: Partial<typeof saved>) {
    await api(accountRoutes.updateUser, { body });
    toast({ title: 'Profile saved' });
    await refreshAccount();
  }

  const { form, input, errorOf, isBusy } = useForm(schema, saved, async ({ name, email }) => {
    if (email === saved.email) await run(() => save({ name }));
    else askForProof({ ...proofText(email), onProved: () => save({ name, email }) });
  });
  return (
    <Panel title="Profile">
      <form {...form} className="hf-panel-body">
        <p className="hf-muted">
          You sign in as <bdi>{user.username}</bdi>. The server can read your name and email address.
        </p>
        <div className="auth-pair">
          <Field label="Full Name" error={errorOf('name')}>
            {(control) => <Input {...control} {...input('name')} autoComplete="name" autoCapitalize="words" />}
          </Field>
          <Field label="Email" error={errorOf('email')}>
            {(control) => <Input {...control} {...input('email')} inputMode="email" autoComplete="email" />}
          </Field>
        </div>
        {user.email && <AddressStatus key={user.email} email={user.email} />}
        {failure && <Notice tone="danger">{failure}</Notice>}
        <div>
          <Button htmlType="submit" disabled={isBusy}>
            {isBusy ? 'Saving...' : 'Save profile'}
          </Button>
        </div>
      </form>
    </Panel>
  );
}
