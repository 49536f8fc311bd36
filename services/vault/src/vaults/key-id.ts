const KEY_ID_START = 2;
export const KEY_ID_END = KEY_ID_START + 4;

/** The id of the key that sealed an envelope, which its header gives in the clear. Null if it is too short to have one. */
export const keyIdOf = (envelope: Buffer | null): number | null =>
  envelope && envelope.length >= KEY_ID_END ? envelope.readUInt32BE(KEY_ID_START) : null;
