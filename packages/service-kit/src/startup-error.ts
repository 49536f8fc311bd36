/** Stops start-up. The message is one line that says what to do, and is printed without a stack. */
export class StartupError extends Error {
  override name = 'StartupError';
}

/** Another process has the embedded database open. */
export class FolderInUse extends StartupError {}

/** The `code` of an error from Node or a database driver. */
export function codeOf(error: unknown): string | undefined {
  const code: unknown = error instanceof Error && 'code' in error ? error.code : undefined;
  return typeof code === 'string' ? code : undefined;
}
