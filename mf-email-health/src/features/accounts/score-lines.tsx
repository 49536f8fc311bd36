import type { EmailAccount } from '@holdfast/contracts';

const signed = (points: number) => `${points < 0 ? '−' : '+'}${Math.abs(points)}`;

export function ScoreLines({ account: { healthScore, score } }: { account: EmailAccount }) {
  if (healthScore === null)
    return (
      <p className="hf-muted">
        There is no score until the password, the address’s breaches or your own domain has been checked.
      </p>
    );
  return (
    <>
      <table className="email-score" aria-label="Score">
        <tbody>
          {score.lines.map(({ kind, label, points, issueId }) => (
            <tr key={issueId ?? label}>
              <th scope="row">{label}</th>
              <td>{kind === 'start' ? points : signed(points)}</td>
            </tr>
          ))}
        </tbody>
        <tfoot>
          <tr>
            <th scope="row">Total</th>
            <td>{healthScore}</td>
          </tr>
        </tfoot>
      </table>
      <p className="hf-muted hf-small">
        From {score.checksRun} of {score.checksTotal} checks. One that cannot run keeps its earlier issues.
      </p>
    </>
  );
}
