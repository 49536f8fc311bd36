const LEVELS = {
  weak: { label: 'Weak', tone: 'danger' },
  medium: { label: 'Medium', tone: 'warning' },
  strong: { label: 'Strong', tone: 'good' },
} as const;

interface Props {
  strength: keyof typeof LEVELS;
  /** From 0 to 4. */
  score: number;
  suggestions: readonly string[];
}

export function StrengthMeter({ strength, score, suggestions }: Props) {
  const { label, tone } = LEVELS[strength];
  return (
    <div className={`hf-strength hf-tone-${tone}`}>
      <div className="hf-strength-line" role="status">
        {[1, 2, 3, 4].map((step) => (
          <span key={step} className="hf-strength-step" data-on={step <= score} />
        ))}
        <span className="hf-strength-word">
          <span className="hf-unseen">Strength: </span>
          {label}
        </span>
      </div>
      {suggestions.length > 0 && (
        <ul className="hf-muted">
          {suggestions.map((suggestion) => (
            <li key={suggestion}>{suggestion}</li>
          ))}
        </ul>
      )}
    </div>
  );
}
