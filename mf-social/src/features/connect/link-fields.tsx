import { Field, Input, Notice } from '@holdfast/ui';
import { LoginPicker } from './login-picker.tsx';
import type { Links } from './use-links.ts';

const EMAIL_HINT = (
  <p className="hf-muted hf-small">
    The address that the account uses. The server keeps it, and each scan looks it up in breach lists, which may be
    outside services.
  </p>
);

interface Props {
  links: Links;
  showsProblems: boolean;
  hasFailed: boolean;
}

export function LinkFields({ links, showsProblems, hasFailed }: Props) {
  const problems = showsProblems ? links.problems : undefined;
  return (
    <>
      <Field label="Email (optional)" error={problems?.email} hint={EMAIL_HINT}>
        {(control) => (
          <Input
            {...control}
            inputMode="email"
            value={links.typedEmail}
            onChange={({ target }) => {
              links.setEmail(target.value);
            }}
          />
        )}
      </Field>
      <LoginPicker links={links} error={problems?.password} />
      {hasFailed && links.hasSaved && (
        <Notice tone="neutral">
          The account is connected and its new login is in your vault, but they are not linked yet. Try again to finish.
        </Notice>
      )}
    </>
  );
}
