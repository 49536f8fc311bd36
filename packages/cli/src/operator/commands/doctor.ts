import type { SetUpCheck } from '@holdfast/contracts';
import { runSetUpChecks } from '../set-up-checks.ts';
import { asJson, printable } from '../../shared/terminal.ts';

const HEADINGS: [SetUpCheck['state'], string][] = [
  ['problem', 'Problems'],
  ['unchecked', 'Not checked'],
  ['off', 'Not set up'],
  ['ok', 'Set up'],
];

function describe(checks: SetUpCheck[]): string {
  const sections = HEADINGS.flatMap(([state, heading]) => {
    const lines = checks
      .filter((check) => check.state === state)
      .flatMap(({ name, detail, next }) => [`  ${name}: ${detail}`, ...(next ? [`    Next: ${next}`] : [])]);
    return lines.length > 0 ? [[heading, ...lines].map(printable).join('\n')] : [];
  });
  return sections.join('\n\n');
}

export async function doctor({ json }: { json?: boolean }): Promise<number> {
  const checks = await runSetUpChecks();
  console.log(json ? asJson(checks) : describe(checks));
  return checks.some(({ state }) => state === 'problem') ? 1 : 0;
}
