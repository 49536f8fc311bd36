const MESSAGES = {
  'unknown-format': 'The data is in a format that this version of Holdfast does not know.',
  'unknown-suite': 'The server named a key suite that this version of Holdfast does not know, so it was refused.',
  'unknown-key': 'The data is sealed under a key that this account does not have.',
  damaged: 'The data is damaged, or was sealed for something else.',
  'too-large': 'The data is too large to seal.',
  'bad-recovery-key': 'A recovery key has 32 letters and digits.',
} as const;

export type CryptoErrorCode = keyof typeof MESSAGES;

/** Says what kind of thing went wrong, and never quotes the data. */
export class CryptoError extends Error {
  readonly code: CryptoErrorCode;

  constructor(code: CryptoErrorCode) {
    super(MESSAGES[code]);
    this.name = 'CryptoError';
    this.code = code;
  }
}
