/** The versions that can `require` an ES module, which Rspack and others need. It is `engines` in package.json too. */
export function requireNode() {
  const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
  if ((major === 20 && minor >= 19) || (major === 22 && minor >= 12) || major > 22) return;
  console.error(
    `Holdfast needs Node 20.19 or a later 20, or 22.12 and later. This is ${process.versions.node}. Install one of those.`,
  );
  process.exit(1);
}
