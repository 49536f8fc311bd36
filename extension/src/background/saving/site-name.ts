import { hostnameOf } from '@holdfast/autofill/match';

/** How a site is named to the user, in a new login and in the list of those never to save for. */
export const siteNameOf = (url: URL): string =>
  `${hostnameOf(url).replace(/^www\.(?=.+\.)/, '')}${url.port && `:${url.port}`}`;
