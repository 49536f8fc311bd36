/** The lengths of saved password that are looked for in what the user types. Shorter ones turn up by chance. */
export const TYPED_LENGTH = { min: 6, max: 128 } as const;
