import { Button, Field, Input, PasswordInput } from '@holdfast/ui';
import { useState } from 'react';
import { call } from '../../messaging/call.ts';
import { AttemptForm } from './attempt-form.tsx';
import { useBundledServer } from './bundled-server.ts';
import type { Attempt } from './use-attempt.ts';
import { useText } from './use-text.ts';

interface Props {
  server?: string;
  username?: string;
  attempt: Attempt;
}

function Form({ attempt, ...known }: Props) {
  const [server, username, password] = [useText(known.server), useText(known.username), useText()];
  const firstEmpty = [known.server, known.username, ''].findIndex((value) => !value);
  const signIn = (acceptServerKeys = false) =>
    call('session.signIn', {
      server: server.value,
      username: username.value,
      password: password.value,
      acceptServerKeys,
    });

  return (
    <>
      <AttemptForm attempt={attempt} labels={['Sign in', 'Signing in…']} submit={signIn}>
        <Field label="Server">
          {(control) => (
            <Input
              {...control}
              {...server}
              autoFocus={firstEmpty === 0}
              inputMode="url"
              placeholder="vault.example.com"
            />
          )}
        </Field>
        <Field label="Username">{(control) => <Input {...control} {...username} autoFocus={firstEmpty === 1} />}</Field>
        <Field label="Master password">
          {(control) => <PasswordInput {...control} {...password} autoFocus={firstEmpty === 2} autoComplete="off" />}
        </Field>
      </AttemptForm>
      {attempt.failure?.code === 'keys-behind' && (
        <details className="hf-small">
          <summary>I gave up the newer keys, or made the account again</summary>
          <p>Any unsent changes that were made here under the newer keys will then no longer open.</p>
          <Button
            danger
            onClick={() => {
              attempt.run(() => signIn(true));
            }}
          >
            Use the server’s keys
          </Button>
        </details>
      )}
    </>
  );
}

function FirstForm(props: Props) {
  const server = useBundledServer();
  return server === undefined ? null : <Form {...props} server={server} />;
}

export function SignInForm(props: Props) {
  // The choice is made once, so that what the user has typed stays.
  const [isFirst] = useState(props.server === undefined);
  return isFirst ? <FirstForm {...props} /> : <Form {...props} />;
}
