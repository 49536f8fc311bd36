import { Fragment } from 'react';
import { Card } from '../card.tsx';

const KEY_TERMS = {
  Vault: 'Your logins, cards, notes and other items, encrypted on your device.',
  'Master password': 'The one password that opens the vault. It is never sent anywhere.',
  'Recovery kit': 'A page with the key that lets you replace a forgotten master password.',
  'Second factor': 'An authenticator app or a security key, asked for when you sign in.',
  Device: 'A browser profile, or a browser extension, in which you have signed in.',
  Operator: 'Whoever runs this server.',
};

const TIPS = [
  'Ctrl-K, or Cmd-K on a Mac, finds an item or a page from anywhere.',
  'Mark your email and bank logins critical, to be reminded after 90 days.',
  'Look at Password Health once a month.',
  'Keep the recovery kit away from your devices.',
];

export function KeyTermsCard() {
  return (
    <Card title="Key Terms">
      <dl>
        {Object.entries(KEY_TERMS).map(([term, meaning]) => (
          <Fragment key={term}>
            <dt>{term}</dt>
            <dd>{meaning}</dd>
          </Fragment>
        ))}
      </dl>
    </Card>
  );
}

export function TipsCard() {
  return (
    <Card title="Tips">
      <ul>
        {TIPS.map((tip) => (
          <li key={tip}>{tip}</li>
        ))}
      </ul>
    </Card>
  );
}
