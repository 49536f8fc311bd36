import fs from 'node:fs';
import path from 'node:path';
import { codeOf, StartupError } from '@holdfast/service-kit';

export interface RuleFile {
  name: string;
  source: string;
}

/** The operator's file of rules, or each `.yar` and `.yara` file in a folder. */
export function readAddedRules(place: string): RuleFile[] {
  let files: RuleFile[];
  try {
    const paths = fs.statSync(place).isDirectory()
      ? fs.readdirSync(place).flatMap((name) => (/^[^.].*\.yara?$/i.test(name) ? path.join(place, name) : []))
      : [place];
    files = paths.sort().map((name) => ({ name, source: new TextDecoder().decode(fs.readFileSync(name)) }));
  } catch (error) {
    throw new StartupError(
      `Cannot read the rules at ${place} (${codeOf(error)}). Correct HOLDFAST_YARA_RULES or unset it.`,
    );
  }
  if (files.length > 0) return files;
  throw new StartupError(`There is no .yar or .yara file in ${place}. Correct HOLDFAST_YARA_RULES or unset it.`);
}
