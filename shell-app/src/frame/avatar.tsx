import type { User } from '@holdfast/contracts';

export function Avatar({ user }: { user: User }) {
  const [first] = new Intl.Segmenter().segment(user.name ?? user.username);
  return (
    <span className="frame-avatar" aria-hidden>
      {first?.segment.toUpperCase()}
    </span>
  );
}
