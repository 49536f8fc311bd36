import fs from 'node:fs';
import path from 'node:path';
import { hasCode, type RuleFile } from '@holdfast/contracts';
import { openChecker } from '@holdfast/file-checks';
import { nodeThreads } from '@holdfast/file-checks/node';
import { codeOf, StartupError } from '@holdfast/service-kit';
import { decodeText } from '@holdfast/text';

function readRuleFile(file: string): string {
  const bytes = fs.readFileSync(file);
  try {
    return decodeText(bytes);
  } catch {
    throw new StartupError(`Correct HOLDFAST_YARA_RULES. ${file} is not UTF-8 text. Save it as UTF-8.`);
  }
}

/** The operator's file of rules, or each `.yar` and `.yara` file in a folder. */
function readAddedRules(rulesPath: string): RuleFile[] {
  let files: RuleFile[];
  try {
    const paths = fs.statSync(rulesPath).isDirectory()
      ? fs.readdirSync(rulesPath).flatMap((name) => (/^[^.].*\.yara?$/i.test(name) ? path.join(rulesPath, name) : []))
      : [rulesPath];
    files = paths.sort().map((file) => ({
      // Users get these, and need not know the server's folders.
      name: path.basename(file),
      source: readRuleFile(file),
    }));
  } catch (error) {
    if (error instanceof StartupError) throw error;
    throw new StartupError(
      `Cannot read the rules at ${rulesPath} (${codeOf(error)}). Correct HOLDFAST_YARA_RULES or unset it.`,
    );
  }
  if (files.length > 0) return files;
  throw new StartupError(`There is no .yar or .yara file in ${rulesPath}. Correct HOLDFAST_YARA_RULES or unset it.`);
}

/** Devices run the rules. They are compiled here once, so that it is the operator who hears of a wrong one. */
export async function loadAddedRules(rulesPath: string): Promise<RuleFile[]> {
  const files = readAddedRules(rulesPath);
  const checker = openChecker(nodeThreads, files);
  try {
    await checker.start();
    return files;
  } catch (error) {
    throw hasCode(error, 'wrong-rule') ? new StartupError(`Correct HOLDFAST_YARA_RULES. ${error.message}`) : error;
  } finally {
    checker.close();
  }
}
