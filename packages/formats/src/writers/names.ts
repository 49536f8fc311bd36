/** A full name in two parts that give it back exactly when joined by a space. */
export function splitName(fullName = ''): { given?: string; surname?: string } {
  const at = fullName.lastIndexOf(' ');
  const [given, surname] = [fullName.slice(0, Math.max(at, 0)), fullName.slice(at + 1)];
  const isClean = [given, surname].every((part) => part !== '' && part === part.trim());
  return isClean ? { given, surname } : { given: fullName || undefined };
}
