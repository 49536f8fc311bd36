import { Link } from '@holdfast/ui/router';

export default function WhenToChangeAnswer() {
  return (
    <>
      <p>
        At once, if a password has leaked, is weak or is used in two places. That matters more than any schedule. As a
        routine:
      </p>
      <ul>
        <li>
          <strong>Critical accounts</strong>, such as email and banking: every 60–90 days.
        </li>
        <li>
          <strong>Standard accounts</strong>: every 90–180 days.
        </li>
      </ul>
      <p>
        <Link to="/health">Password Health</Link> calls a password old after 90 days if you mark its item critical. For
        the rest it waits a year, unless you choose another age limit there.
      </p>
    </>
  );
}
