import { hash } from 'node:crypto';
import fs from 'node:fs';
import { dirname, join, posix, sep } from 'node:path';

/** Lists each file of a copy with its digest, so that the next copy can tell them from the course's own. */
const RECORD = '.stepthrough.json';
const NAMED_AT_MOST = 10;

const digestOf = (file: string) => hash('sha256', fs.readFileSync(file));

const look = (file: string) => fs.lstatSync(file, { throwIfNoEntry: false });

const nearestExisting = (path: string): string =>
  fs.existsSync(path) || dirname(path) === path ? path : nearestExisting(dirname(path));

/** The folders that lead to a path, outermost first. */
const foldersOf = (path: string): string[] =>
  path.includes('/') ? [...foldersOf(posix.dirname(path)), posix.dirname(path)] : [];

function readRecord(target: string): Map<string, string> {
  const file = join(target, RECORD);
  if (!look(file)) return new Map();
  try {
    const files = new Map(Object.entries<string>(JSON.parse(fs.readFileSync(file, 'utf8')).files));
    const staysInside = [...files.keys()].every((path) => path.split(/[\\/]/).every((part) => /[^.]/.test(part)));
    if (staysInside && look(file)?.isFile()) return files;
  } catch {
    // Reported below.
  }
  throw new Error(`${file} is not a record that Stepthrough wrote. Move it away, or choose another folder.`);
}

/** Copies the site into a folder, or upgrades a copy. Writes nothing if a file that is not its own is in the way. */
export function copySite(site: string, target: string): { copied: number; removed: number } {
  const existing = nearestExisting(target);
  if (!fs.statSync(existing).isDirectory()) throw new Error(`${existing} is a file. Name a folder.`);
  const before = readRecord(target);
  const after = new Map(
    fs
      .readdirSync(site, { recursive: true, encoding: 'utf8' })
      .filter((path) => look(join(site, path))?.isFile())
      .map((path) => [path.replaceAll(sep, '/'), digestOf(join(site, path))]),
  );

  /** What stops a path from being written. A link does, since it leads to somebody else's files. */
  function obstacleTo(path: string): string | undefined {
    const blocked = foldersOf(path).find((folder) => look(join(target, folder))?.isDirectory() === false);
    if (blocked) return blocked;
    const found = look(join(target, path));
    if (!found) return undefined;
    const isOwn = found.isFile() && [before.get(path), after.get(path)].includes(digestOf(join(target, path)));
    return isOwn ? undefined : path;
  }

  const obstacles = [...new Set([...after.keys()].flatMap((path) => obstacleTo(path) ?? []))];
  if (obstacles.length > 0) {
    const unnamed = obstacles.length - NAMED_AT_MOST;
    throw new Error(
      [
        `nothing was copied. These are in the way in ${target}, and Stepthrough did not write them or they have changed since:`,
        ...obstacles.slice(0, NAMED_AT_MOST).map((path) => `  ${path}`),
        ...(unnamed > 0 ? [`  and ${unnamed} more`] : []),
        'Move them away, or choose another folder.',
      ].join('\n'),
    );
  }

  // Pages go last, so that on a live server none asks for a script that has yet to arrive.
  for (const path of [...after.keys()].sort((a, b) => Number(a.endsWith('.html')) - Number(b.endsWith('.html')))) {
    fs.mkdirSync(dirname(join(target, path)), { recursive: true });
    fs.writeFileSync(join(target, path), fs.readFileSync(join(site, path)));
  }
  const outdated = [...before.keys()].filter(
    (path) => !after.has(path) && !obstacleTo(path) && look(join(target, path)),
  );
  for (const path of outdated) {
    fs.rmSync(join(target, path));
    for (const folder of foldersOf(path).reverse()) {
      if (fs.readdirSync(join(target, folder)).length === 0) fs.rmdirSync(join(target, folder));
    }
  }
  fs.writeFileSync(join(target, RECORD), JSON.stringify({ files: Object.fromEntries(after) }, null, 1));
  return { copied: after.size, removed: outdated.length };
}
