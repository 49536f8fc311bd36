/** Fades in late, so that a quick load shows nothing. */
export function Loading({ label }: { label: string }) {
  return (
    <div className="hf-loading" role="status">
      <span className="hf-loading-label">
        <span className="hf-spinner" />
        {label}
      </span>
    </div>
  );
}
