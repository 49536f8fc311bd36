import { Notice } from '@holdfast/ui';
import { CommandLine } from '../../shared/command-line.tsx';

export function NoSourceNotice() {
  return (
    <Notice tone="neutral" title="This server cannot look for breaches yet">
      <p>You can add items, but they stay unchecked until whoever runs it sets that up.</p>
      <details className="monitoring-steps">
        <summary>Steps for the operator</summary>
        <p>Any one of these will do. The file docs/operator/breach-sources.md has the details.</p>
        <ul>
          <li>
            Set <code>HOLDFAST_HIBP_KEY</code> to a Have I Been Pwned API key, and restart.
          </li>
          <li>
            Set <code>HOLDFAST_XPOSEDORNOT=1</code>, and restart. Commercial use needs XposedOrNot’s licence.
          </li>
          <li>
            Load a list of your own: <CommandLine args="breaches add FILE --name NAME" />
          </li>
        </ul>
        <p>
          The first two also need <code>HOLDFAST_OFFLINE</code> to be unset.
        </p>
      </details>
    </Notice>
  );
}
