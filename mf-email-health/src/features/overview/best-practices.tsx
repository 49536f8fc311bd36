import { Panel } from '@holdfast/ui';

const PRACTICES = [
  ['Give it a password of its own', 'Whoever gets into your mailbox can reset most of your other passwords.'],
  ['Turn on two-factor sign-in', 'A passkey or an authenticator app is safer than a code sent by text.'],
  ['Review forwarding and apps', 'An intruder’s forwarding rule or connected app can outlast a new password.'],
  ['Keep recovery details current', 'An old phone number or spare address may pass to someone else.'],
];

export function BestPractices() {
  return (
    <Panel title="Email Security Best Practices">
      <div className="hf-panel-body">
        <ul className="email-practices">
          {PRACTICES.map(([title, reason]) => (
            <li key={title}>
              <strong>{title}</strong>
              <p className="hf-muted">{reason}</p>
            </li>
          ))}
        </ul>
        <p className="hf-muted hf-small">
          Holdfast never signs in to your mailbox, so it cannot see the last three. Check them with your provider.
        </p>
      </div>
    </Panel>
  );
}
