/** Checks what a remote says of itself, and makes it ready for the registry. */
import fs from 'node:fs';

/** @typedef {Omit<import('@holdfast/contracts').Remote, 'entry' | 'integrity'>} Listing */

const MODULE_SLOTS = /** @type {const} */ (['settings', 'help', 'faq', 'notices']);
const DATA_SLOTS = /** @type {const} */ ([
  'dashboardActions',
  'searchPages',
  'destinations',
  'scanData',
  'loginServices',
]);
/** Every page load reads the registry, icons and all. */
const MAX_ICON_BYTES = 4096;

/**
 * An older server drops the fields that it does not know, so the range must make it refuse the release.
 * @param {Listing} listing
 */
function requireSlotsVersion(listing) {
  const used = [...MODULE_SLOTS, ...DATA_SLOTS].find((slot) => Object.keys(listing[slot] ?? {}).length > 0);
  const [major = 0, minor = 0] = listing.requires.platform.match(/\d+/g)?.map(Number) ?? [];
  if (used && (major < 1 || (major === 1 && minor < 7)))
    throw new Error(`${listing.name} lists "${used}", so "requires" must have platform ^1.7.0 or later.`);
}

/**
 * @template {{ icon: string }} Entry
 * @param {Entry} entry
 * @returns {Entry}
 */
function withIconInlined(entry) {
  if (!entry.icon.endsWith('.svg')) return entry;
  const svg = fs.readFileSync(entry.icon);
  if (svg.length > MAX_ICON_BYTES) throw new Error(`The icon ${entry.icon} is larger than ${MAX_ICON_BYTES} bytes.`);
  if (!svg.includes('http://www.w3.org/2000/svg'))
    throw new Error(`The icon ${entry.icon} needs an <svg> with an xmlns attribute, or browsers do not draw it.`);
  return { ...entry, icon: `data:image/svg+xml;base64,${svg.toString('base64')}` };
}

/**
 * @param {Listing} listing
 * @param {Record<string, string>} modules
 * @returns {Listing}
 */
export function prepareListing(listing, modules) {
  const { name, routes, publicPages = [], menu, widgets, dashboardActions } = listing;
  const parts = [routes, publicPages, menu, widgets, ...MODULE_SLOTS.map((slot) => listing[slot] ?? [])].flat();
  const unknown = parts.find(({ module }) => module && !Object.hasOwn(modules, module));
  if (unknown) throw new Error(`${name} lists the module ${unknown.module}, which is not in "modules".`);
  requireSlotsVersion(listing);
  return { ...listing, menu: menu.map(withIconInlined), dashboardActions: dashboardActions?.map(withIconInlined) };
}
