import fs from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { copySite } from '../../src/cli/copy.ts';

function folderOf(files = {}) {
  const folder = fs.mkdtempSync(join(tmpdir(), 'stepthrough-'));
  onTestFinished(() => fs.rmSync(folder, { recursive: true }));
  for (const [path, text] of Object.entries(files)) {
    fs.mkdirSync(dirname(join(folder, path)), { recursive: true });
    fs.writeFileSync(join(folder, path), text);
  }
  return folder;
}

const filesIn = (folder) =>
  Object.fromEntries(
    fs
      .readdirSync(folder, { recursive: true })
      .filter((path) => path !== '.stepthrough.json' && fs.statSync(join(folder, path)).isFile())
      .map((path) => [path, fs.readFileSync(join(folder, path), 'utf8')]),
  );

const FIRST = { 'index.html': 'one', 'app/old/a.js': 'a', 'app/b.js': 'b' };
const SECOND = { 'index.html': 'two', 'app/c.js': 'c' };

test('makes the folder and copies every file', () => {
  const target = join(folderOf(), 'my course', 'site');
  expect(copySite(folderOf(FIRST), target)).toEqual({ copied: 3, removed: 0 });
  expect(filesIn(target)).toEqual(FIRST);
});

test('an upgrade replaces and removes its own files, and leaves the course’s', () => {
  const target = folderOf({ 'syllabus.pdf': 'mine' });
  copySite(folderOf(FIRST), target);
  fs.writeFileSync(join(target, 'app/b.js'), 'edited');
  expect(copySite(folderOf(SECOND), target)).toEqual({ copied: 2, removed: 1 });
  expect(filesIn(target)).toEqual({ ...SECOND, 'syllabus.pdf': 'mine', 'app/b.js': 'edited' });
  expect(fs.existsSync(join(target, 'app/old'))).toBe(false);
});

test.each([
  ['another page', { 'index.html': 'mine' }, 'index.html'],
  ['a file where a folder goes', { app: 'mine' }, 'app'],
  ['a folder where a file goes', { 'index.html/notes': 'mine' }, 'index.html'],
])('writes nothing if %s is in the way', (_, files, named) => {
  const target = folderOf(files);
  expect(() => copySite(folderOf(FIRST), target)).toThrow(`\n  ${named}\nMove`);
  expect(filesIn(target)).toEqual(files);
});

test('keeps a file of its own that was edited', () => {
  const target = folderOf();
  copySite(folderOf(FIRST), target);
  fs.writeFileSync(join(target, 'index.html'), 'with our logo');
  expect(() => copySite(folderOf(SECOND), target)).toThrow('index.html');
  expect(filesIn(target)).toEqual({ ...FIRST, 'index.html': 'with our logo' });
});

test('does not write through a link', () => {
  const [target, elsewhere] = [folderOf(), folderOf()];
  fs.symlinkSync(elsewhere, join(target, 'app'));
  expect(() => copySite(folderOf(FIRST), target)).toThrow('\n  app\n');
  expect(filesIn(elsewhere)).toEqual({});
});

test('finishes a copy that was cut short', () => {
  const target = folderOf({ 'app/b.js': 'b' });
  copySite(folderOf(FIRST), target);
  expect(filesIn(target)).toEqual(FIRST);
});

test.each(['notes', '{"files":{"../other":"0"}}'])('refuses the record %s', (record) => {
  expect(() => copySite(folderOf(FIRST), folderOf({ '.stepthrough.json': record }))).toThrow('is not a record');
});

test('refuses a file as the folder', () => {
  expect(() => copySite(folderOf(FIRST), join(folderOf({ a: '' }), 'a'))).toThrow('is a file');
  expect(() => copySite(folderOf(FIRST), join(folderOf({ a: '' }), 'a', 'b'))).toThrow(/a is a file/);
});
