const MAX_LENGTH = 60;

/** The first line that has any text, cut between characters if it is long. */
export function titleOf(text: string): string {
  const [line = ''] = text.trim().split('\n');
  // Enough for the title even in emoji, so that a huge line is not segmented at each keystroke.
  const characters = Array.from(
    new Intl.Segmenter().segment(line.trim().slice(0, 20 * MAX_LENGTH)),
    ({ segment }) => segment,
  );
  return characters.length > MAX_LENGTH ? `${characters.slice(0, MAX_LENGTH - 1).join('')}…` : characters.join('');
}
