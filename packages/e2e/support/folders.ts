import fs from 'node:fs';
import path from 'node:path';
import { hashOf, seededBytes } from '@holdfast/backup-core/testing';

export function writeFiles(root, files) {
  for (const [name, bytes] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(root, name)), { recursive: true });
    fs.writeFileSync(path.join(root, name), bytes);
  }
}

/** All that a restore must give back. Names are read as bytes, and shown as Latin-1. */
export function describeTree(root, prefix = '') {
  const tree = {};
  for (const name of fs.readdirSync(root, { encoding: 'buffer' })) {
    const [file, key] = [Buffer.concat([Buffer.from(root), Buffer.from('/'), name]), prefix + name.toString('latin1')];
    const stats = fs.lstatSync(file);
    const facts = `${stats.mode.toString(8)} ${Math.floor(stats.mtimeMs / 1000)}`;
    if (stats.isSymbolicLink()) tree[key] = `link to ${fs.readlinkSync(file)}`;
    else if (stats.isDirectory()) Object.assign(tree, { [key]: facts }, describeTree(file, `${key}/`));
    else if (stats.isFile()) tree[key] = `${facts} ${hashOf(fs.readFileSync(file))}`;
  }
  return tree;
}

/** As ransomware would, keeping each file's size and modification time. */
export function scramble(root, names) {
  for (const name of names) {
    const file = path.join(root, name);
    const { size, atimeMs, mtimeMs } = fs.statSync(file);
    // Seeded, since random bytes now and then start as a known format does.
    fs.writeFileSync(file, seededBytes(`scrambled ${name}`, size));
    fs.utimesSync(file, atimeMs / 1000, mtimeMs / 1000);
  }
}
