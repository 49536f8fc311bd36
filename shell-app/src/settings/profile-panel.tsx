import { accountRoutes, emailSchema, nameSchema } from '@holdfast/contracts';
import { usePlatform } from '@holdfast/platform';
import { Button, Field, Input, Notice, Panel } from '@holdfast/ui';
import * as z from 'zod';
import { refreshAccount } from '../session/user.ts';
import { useAction } from '../use-action.ts';
import { useForm } from '../use-form.ts';

const schema = z.object({ name: nameSchema, email: z.string().trim().pipe(emailSchema) });

export function ProfilePanel() {
  const { user, api, toast } = usePlatform();
  const { run, failure } = useAction('Your details could not be saved. Please try again.');
  const { form, input, faultOf, isBusy } = useForm(schema, { name: user.name ?? '', email: user.email ?? '' }, (body) =>
    run(async () => {
      await api(accountRoutes.updateUser, { body });
      toast({ title: 'Profile saved' });
      await refreshAccount();
    }),
  );
  return (
    <Panel title="Profile">
      <form {...form} className="hf-panel-body">
        <p className="hf-muted">
          You sign in as <bdi>{user.username}</bdi>. The server can read your name and email address.
        </p>
        <div className="auth-pair">
          <Field label="Full Name" error={faultOf('name')}>
            {(control) => <Input {...control} {...input('name')} autoComplete="name" autoCapitalize="words" />}
          </Field>
          <Field label="Email" error={faultOf('email')}>
            {(control) => <Input {...control} {...input('email')} inputMode="email" autoComplete="email" />}
          </Field>
        </div>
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
