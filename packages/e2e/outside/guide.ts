/** Reads the steps of a guide in docs/developer, so that tests follow the text that people do. */
import fs from 'node:fs';
import path from 'node:path';
import { ROOT } from '../support/stack.ts';

/** The code blocks between a heading and the next one. */
export function guideBlocks(heading, guide = 'remotes.md') {
  const sections = fs.readFileSync(path.join(ROOT, 'docs/developer', guide), 'utf8').split(/^#{2,} /m);
  const section = sections.find((text) => text.startsWith(`${heading}\n`)) ?? '';
  const blocks = [...section.matchAll(/^```(\w+)\n(.*?)^```$/gms)].map(([, language, code]) => ({ language, code }));
  if (blocks.length === 0) throw new Error(`The guide has no code under "${heading}".`);
  return blocks;
}

/** The lines of a section's first shell block. */
export const guideCommands = (heading, guide) =>
  guideBlocks(heading, guide)
    .find(({ language }) => language === 'sh')
    .code.trim()
    .split('\n');

/** Writes each of a section's blocks that names its file in a first line of comment. */
export function writeGuideFiles(heading, folder) {
  for (const { code } of guideBlocks(heading)) {
    const file = /^\/\/ (\S+)\n/.exec(code)?.[1];
    if (file) fs.writeFileSync(path.join(folder, file), code);
  }
}
