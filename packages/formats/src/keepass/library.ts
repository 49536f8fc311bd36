import * as imported from 'kdbxweb';

/**
 * Only its header, ciphers and block formats are used. Its own loader unpacks without a limit, drops tabs from values,
 * and does not work with a current xmldom. It is a UMD bundle, which some loaders put under `default`.
 */
export const kdbxweb = (imported as { default?: typeof imported }).default ?? imported;

export const bufferOf = (bytes: Uint8Array): ArrayBuffer => new Uint8Array(bytes).buffer;
