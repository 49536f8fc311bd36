import { NotChecked } from '../src/issues/verdict.ts';

/** Stands in for DNS in the tests of the rules. A name maps to `{ txt, mx, addresses }`, or to `'fails'`. */
export function zone(names) {
  const asked = [];
  const read = (type) => async (name) => {
    asked.push(name);
    if (names[name] === 'fails') throw new NotChecked('No answer.');
    return [names[name]?.[type] ?? []].flat();
  };
  return {
    asked,
    txt: read('txt'),
    addresses: read('addresses'),
    mx: async (name) => (await read('mx')(name)).map((exchange, priority) => ({ exchange, priority })),
    exists: async (name) => name in names,
  };
}
