import Bowser from 'bowser';

/** The platforms' own apps do not send a browser's user agent. */
const APPS = [
  [/\b(iPhone|iPad|iOS|iPadOS|FBIOS)/i, 'iOS'],
  [/\b(Android|FB4A|Orca-Android)/i, 'Android'],
] as const;

const KINDS = new Map([
  ['iOS', 'an iPhone or iPad'],
  ['Android', 'an Android device'],
  ['Windows', 'a Windows computer'],
  ['macOS', 'a Mac'],
  ['Linux', 'a Linux computer'],
  ['Chrome OS', 'a Chromebook'],
]);

/** Coarse on purpose: an update, another browser or a newer phone of the same kind is not a stranger. */
export function deviceKind(description: string | undefined): string | null {
  if (!description) return null;
  const text = description.slice(0, 500);
  const system = APPS.find(([pattern]) => pattern.test(text))?.[1] ?? Bowser.getParser(text, true).getOSName();
  return KINDS.get(system) ?? null;
}
