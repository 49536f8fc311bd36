/** The domains whose logins may be suggested on this host. */
export function sisterSitesOf(host: string): Promise<string[]> {
  return Promise.resolve(host ? [] : []);
}

export function passwordRulesFor(host: string): Promise<string | undefined> {
  return Promise.resolve(host ? undefined : undefined);
}
