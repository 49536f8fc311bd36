const SITES = [
  ['Amazon', 'amazon.com'],
  ['Gmail', 'mail.google.com'],
  ['GitHub', 'github.com'],
  ['Netflix', 'netflix.com'],
  ['PayPal', 'paypal.com'],
  ['Spotify', 'spotify.com'],
  ['Harbour Credit Union', 'harbour-credit.example'],
  ['County Library', 'library.example'],
  ['Dentist', 'smile.example'],
  ['Riverside Primary School parents’ portal (lunch payments)', 'lunch.riverside.example'],
  ['Riverside Primary School parents’ portal (homework)', 'homework.riverside.example'],
];
const TAGS = ['home', 'money', 'school', 'work'];

function passwordOf(index) {
  if (index % 23 === 7) return 'sunshine1';
  return index % 17 === 3 ? 'Shared-kettle-92-Marble!' : `vQ7!${crypto.randomUUID().slice(0, 13)}`;
}

/** Items for `openWith`, mixed as in a real vault: weak and reused passwords, codes, tags, long names and other types. */
export function householdItems(count) {
  return Array.from({ length: count }, (_, index) => {
    const [name, host] = SITES[index % SITES.length];
    const round = Math.floor(index / SITES.length);
    const blank = { username: undefined, password: undefined };
    if (index % 40 === 20) return { ...blank, siteName: `Note ${round}`, type: 'note', notes: 'The key is next door.' };
    if (index % 40 === 30)
      return { ...blank, siteName: `Card ${round}`, type: 'card', card: { number: '4111111111111111', code: '123' } };
    return {
      siteName: round === 0 ? name : `${name} ${round + 1}`,
      urls: [{ id: 'main', url: `https://${host}/` }],
      username: round === 0 ? 'sam@example.com' : `sam${round}@example.com`,
      password: passwordOf(index),
      ...(index % 5 === 2 && { totp: 'JBSWY3DPEHPK3PXP' }),
      ...(index % 3 === 0 && { tags: [TAGS[index % TAGS.length]] }),
      ...([0, 1, 2, 6].includes(index) && { favorite: true }),
    };
  });
}
