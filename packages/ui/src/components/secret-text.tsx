function classOf(run: string): string | undefined {
  if (/^\p{N}/u.test(run)) return 'hf-digit';
  return /^[\p{L}\p{M}]/u.test(run) ? undefined : 'hf-symbol';
}

/** Monospace, with digits and symbols told apart from letters, and spaces kept. */
export function SecretText({ children }: { children: string }) {
  const runs = children.match(/\p{N}+|[\p{L}\p{M}]+|[^\p{N}\p{L}]+/gu) ?? [];
  return (
    <span className="hf-secret" translate="no">
      {runs.map((run, index) => (
        <span key={index} className={classOf(run)}>
          {run}
        </span>
      ))}
    </span>
  );
}
