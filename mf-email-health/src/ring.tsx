import { ringColour } from './health.ts';

export function Ring({ label, score, large }: { label: string; score: number | null; large?: boolean }) {
  return (
    <span
      className="email-ring"
      data-colour={ringColour(score)}
      data-large={large}
      role="img"
      aria-label={`${label}: ${score === null ? 'not checked' : `${score} of 100`}`}
    >
      <svg viewBox="0 0 40 40">
        <circle cx="20" cy="20" r="18" />
        {Boolean(score) && <circle cx="20" cy="20" r="18" pathLength="100" strokeDasharray={`${score} 100`} />}
      </svg>
      <span>{score ?? '–'}</span>
    </span>
  );
}
