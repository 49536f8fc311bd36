import { ApiError, LIMITS } from '@holdfast/contracts';
import { formatNumber } from '@holdfast/humanize';

const codeOf = (character: string) => character.charCodeAt(0);
const [QUOTE, BACKSLASH, COMMA] = [codeOf('"'), codeOf('\\'), codeOf(',')];
const [OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = [codeOf('['), codeOf(']'), codeOf('{'), codeOf('}')];

/**
 * Parsed JSON can take fifty times the memory of its text, and `JSON.parse` has no limits. The function that this
 * returns takes the text a piece at a time, and throws as soon as it has too many levels or values.
 */
export function jsonShapeChecker(limitBytes: number, maxDepth: number = LIMITS.jsonDepth): (piece: Uint8Array) => void {
  const maxValues = Math.ceil(limitBytes / LIMITS.jsonBytesPerValue);
  const state = { depth: 0, values: 0, isInString: false, start: 0 };

  return (piece) => {
    let { depth, values, isInString, start: at } = state;
    for (; at < piece.length; at++) {
      const byte = piece[at];
      if (byte === QUOTE) isInString = !isInString;
      else if (isInString) at += byte === BACKSLASH ? 1 : 0;
      else if (byte === COMMA) values++;
      else if (byte === CLOSE_LIST || byte === CLOSE_OBJECT) depth--;
      else if (byte === OPEN_LIST || byte === OPEN_OBJECT) {
        values++;
        if (++depth > maxDepth)
          throw new ApiError('invalid-request', `The JSON is nested past the limit of ${maxDepth} levels.`);
      }
    }
    if (values > maxValues) {
      const limit = formatNumber(maxValues);
      throw new ApiError('invalid-request', `The JSON has more than the limit of ${limit} values.`);
    }
    // A piece that ends in a backslash escapes the next one's first byte.
    Object.assign(state, { depth, values, isInString, start: at - piece.length });
  };
}
