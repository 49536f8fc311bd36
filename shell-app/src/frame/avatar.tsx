import type { User } from '@holdfast/contracts';

export function Avatar({ user }: { user: User }) {
  const [first] = new Intl.Segmenter().segment(user.name ?? user.username);
  // Drawn by CSS, so that it is not taken for the label of a button that holds it.
  return <span className="frame-avatar" data-initial={first?.segment.toUpperCase()} aria-hidden />;
}
