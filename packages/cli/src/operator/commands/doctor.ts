import type { SetUpCheck } from '@holdfast/contracts';
import { type Command, readArguments, UsageError } from '../../shared/command.ts';
import { examine } from '../set-up-checks.ts';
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

export const doctor: Command = {
  help: [['doctor [--json]', 'Say what is set up, what is not, and the next step for each']],
  async run(args) {
    const { values, positionals } = readArguments(args, { json: { type: 'boolean' } });
    if (positionals.length > 0) throw new UsageError('"holdfast doctor" takes only --json.');
    const checks = await examine();
    console.log(values.json ? asJson(checks) : describe(checks));
    return checks.some(({ state }) => state === 'problem') ? 1 : 0;
  },
};
