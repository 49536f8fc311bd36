/** The names that a site's code tells failures apart by. All but `TypeError` are those of a `DOMException`. */
export type ErrorName = 'InvalidStateError' | 'NotAllowedError' | 'SecurityError' | 'TypeError';

/** An error for the site. Its message must say nothing about the vault. */
export class WebAuthnError extends Error {
  override readonly name: ErrorName;

  constructor(name: ErrorName, message: string) {
    super(message);
    this.name = name;
  }
}
