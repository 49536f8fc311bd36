export const MiB = 1024 * 1024;

/** Of all the files that are unpacked from one archive. */
export const MAX_UNPACKED_BYTES = 64 * MiB;
/** TikTok's one file also holds every video watched. */
export const MAX_TIKTOK_BYTES = 200 * MiB;
export const MAX_ENTRIES = 500_000;
export const MAX_DIRECTORY_BYTES = 128 * MiB;
export const MAX_WANTED_FILES = 200;
