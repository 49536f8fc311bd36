import { contactSchema, hasCode, mailRoutes } from '@holdfast/contracts';
import { Button, Field, Input, TextArea } from '@holdfast/ui';
import { api } from '../api.ts';
import { useUser } from '../session/user.ts';
import { toast } from '../toasts/toast.ts';
import { useForm } from '../use-form.ts';

function errorAdvice(error: unknown): string {
  return hasCode(error, 'rate-limited', 'invalid-request')
    ? error.message
    : 'Please try again later or email us directly.';
}

export function ContactForm() {
  const user = useUser();
  const blank = { name: user?.name ?? user?.username ?? '', email: user?.email ?? '', subject: '', message: '' };
  const { form, input, errorOf, isBusy, reset } = useForm(contactSchema, blank, async (body) => {
    try {
      const { message } = await api(mailRoutes.sendContactMessage, { body });
      toast({ title: 'Message sent successfully', description: message });
      reset();
    } catch (error) {
      toast({ title: 'Failed to send message', description: errorAdvice(error), destructive: true });
    }
  });
  // The form is cleared on success, which would take with it anything typed meanwhile.
  const text = (name: keyof typeof blank) => ({ ...input(name), readOnly: isBusy });

  return (
    <form {...form} aria-label="Contact Support">
      <div className="contact-pair">
        <Field label="Name" required error={errorOf('name')}>
          {(control) => <Input {...control} {...text('name')} autoComplete="name" />}
        </Field>
        <Field label="Email" required error={errorOf('email')}>
          {(control) => <Input {...control} {...text('email')} inputMode="email" autoComplete="email" />}
        </Field>
      </div>
      <Field label="Subject" required error={errorOf('subject')}>
        {(control) => <Input {...control} {...text('subject')} />}
      </Field>
      <Field
        label="Message"
        required
        error={errorOf('message')}
        hint={
          <p className="hf-muted hf-small">
            Never send a password or your recovery key. Unlike your vault, this message can be read by the server’s
            operator{user && ', who will see which account it came from'}.
          </p>
        }
      >
        {(control) => <TextArea {...control} {...text('message')} rows={5} />}
      </Field>
      <Button type="primary" htmlType="submit" disabled={isBusy}>
        {isBusy ? 'Sending...' : 'Send Message'}
      </Button>
    </form>
  );
}
