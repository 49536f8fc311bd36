import { download } from '@holdfast/platform';
import { Button, SecretText } from '@holdfast/ui';
import { Download, Printer } from 'lucide-react';
import { Brand } from '../brand.tsx';
import { formatDay } from '../dates.ts';
import './account.css';

const WARNING =
  'Anyone who has this kit can open your vault, without your password or second factor. Without the kit or your master password, nobody can: not support, and not whoever runs the server.';

export function KitSheet({ username, recoveryKey }: { username: string; recoveryKey: string }) {
  const facts = {
    Server: location.origin,
    Username: username,
    'Recovery key': recoveryKey,
    Date: formatDay(new Date().toISOString()),
  };
  const steps = [
    `Open ${location.origin}/forgot-password`,
    'Enter your username and the recovery key.',
    'Choose a new master password. Your vault stays as it is.',
  ];
  const text = [
    'Holdfast Recovery Kit',
    Object.entries(facts)
      .map(([label, value]) => `${label}: ${value}`)
      .join('\n'),
    ['If you forget your master password:', ...steps.map((step, index) => `${index + 1}. ${step}`)].join('\n'),
    `${WARNING}\n`,
  ].join('\n\n');

  return (
    <>
      <section className="hf-panel kit-sheet" aria-label="Your recovery kit">
        <header className="hf-heading">
          <Brand />
          <h2>Recovery Kit</h2>
        </header>
        <dl>
          {Object.entries(facts).map(([label, value]) => (
            <div key={label} className={value === recoveryKey ? 'kit-key' : undefined}>
              <dt className="hf-muted hf-small">{label}</dt>
              <dd>{value === recoveryKey ? <SecretText>{value}</SecretText> : <bdi>{value}</bdi>}</dd>
            </div>
          ))}
        </dl>
        <div>
          <h3>If you forget your master password</h3>
          <ol>
            {steps.map((step) => (
              <li key={step}>{step}</li>
            ))}
          </ol>
        </div>
        <p className="hf-muted">{WARNING}</p>
      </section>
      <div className="hf-row">
        <Button
          icon={<Printer size={16} />}
          onClick={() => {
            print();
          }}
        >
          Print
        </Button>
        <Button
          icon={<Download size={16} />}
          onClick={() => {
            download('holdfast-recovery-kit.txt', text);
          }}
        >
          Download
        </Button>
      </div>
    </>
  );
}
