/** A name of this many characters fits a phone's row. */
const SHORT = 18;
const ENDING = 12;

const graphemes = new Intl.Segmenter();

/** A name's start, which may be cut short, and its ending, which always shows. A short name has no ending. */
export function splitName(name: string): [start: string, ending: string] {
  if (name.length <= SHORT) return [name, ''];
  const last = Array.from(graphemes.segment(name), ({ segment }) => segment).slice(-ENDING);
  // Between words where that leaves enough, since letters of some scripts change shape when parted.
  const space = last.slice(0, ENDING / 2).indexOf(' ');
  const ending = last.slice(Math.max(0, space)).join('');
  return [name.slice(0, -ending.length), ending];
}
