import { type Health, ringColour } from './health.ts';

export function HealthRing({ label, health, large }: { label: string; health: Health; large?: boolean }) {
  const { score, isPartial } = health;
  return (
    <span
      className="email-ring"
      data-colour={ringColour(health)}
      data-large={large}
      role="img"
      aria-label={`${label}: ${score === null ? 'not checked' : `${score} of 100${isPartial ? ', partly checked' : ''}`}`}
    >
      <svg viewBox="0 0 40 40">
        <circle cx="20" cy="20" r="18" />
        {Boolean(score) && <circle cx="20" cy="20" r="18" pathLength="100" strokeDasharray={`${score} 100`} />}
      </svg>
      <span>{score ?? '–'}</span>
    </span>
  );
}
