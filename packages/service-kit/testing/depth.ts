/** `npm run test:release` repeats and drills in full. Other runs take the short form. */
export const IS_FULL_RUN = process.env.HOLDFAST_TEST_FULL === '1';

export const inFull = (full, short) => (IS_FULL_RUN ? full : short);
