export type Strength = 'weak' | 'medium' | 'strong';

export interface Rating {
  strength: Strength;
  /** zxcvbn's score, from 0 to 4. */
  score: number;
  suggestions: string[];
  /** On the bundled list of the passwords that leaks show most often. */
  isCommon: boolean;
}

// Matching slows steeply with length, and what is still guessable after this many characters is rare.
const RATED_LENGTH = 64;

let loading: ReturnType<typeof loadRater> | undefined;

// The dictionaries are larger than the rest of the app, so they load on first use.
async function loadRater() {
  const [{ ZxcvbnFactory }, common, english] = await Promise.all([
    import('@zxcvbn-ts/core'),
    import('@zxcvbn-ts/language-common'),
    import('@zxcvbn-ts/language-en'),
  ]);
  const zxcvbn = new ZxcvbnFactory({
    dictionary: { ...common.dictionary, ...english.dictionary },
    graphs: common.adjacencyGraphs,
    translations: english.translations,
  });
  return { zxcvbn, commonPasswords: new Set(common.dictionary['passwords-common']) };
}

export function strengthOf(score: number): Strength {
  if (score >= 4) return 'strong';
  return score === 3 ? 'medium' : 'weak';
}

/** `context` is what an attacker would try first, such as the site's name and the username. */
export async function ratePassword(password: string, context: readonly string[] = []): Promise<Rating> {
  const { zxcvbn, commonPasswords } = await (loading ??= loadRater().catch((error: unknown) => {
    loading = undefined;
    throw error;
  }));
  const hints = context.filter(Boolean).map((hint) => hint.slice(0, RATED_LENGTH));
  const { score, feedback } = zxcvbn.check(password.slice(0, RATED_LENGTH), hints);
  const suggestions = feedback.warning ? [feedback.warning, ...feedback.suggestions] : feedback.suggestions;
  return { strength: strengthOf(score), score, suggestions, isCommon: commonPasswords.has(password.toLowerCase()) };
}
