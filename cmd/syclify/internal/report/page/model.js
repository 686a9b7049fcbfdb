'use strict';
// The assessment, and the part of it that the filters select.

/**
 * @typedef {[number, number, number, number]} Counts Constructs by status.
 * @typedef {{path: string, output: string, text: string, pieces: (string | [number, number])[], constructs: [number, number, number, number][]}} File
 * @typedef {{file: number, path: string, line: number, severity: string, id: string, subject: string, message: string, fix: string}} Finding
 * @typedef {{name: string, file: number, line: number, counts: Counts, needs: string[], blockedBy: string[]}} Kernel
 * @typedef {{findings: number[], units: number, kernels: number}} Blocker
 * @typedef {Record<string, string>} State The view and the filters, as the address holds them.
 */

/**
 * @type {{title: string, version: string, totals: Counts, sources: number, files: File[], names: [string, string][], kinds: Record<string, [string, string]>,
 *   findings: Finding[], kernels: Kernel[], blockers: Blocker[], units: number, blockedUnits: number, link: string[]}}
 */
const data = JSON.parse(document.getElementById('data').textContent);
for (const holder of [data, ...(data.files ?? []), ...(data.kernels ?? [])])
  for (const key in holder) holder[key] ??= [];

const STATUSES = ['migrated', 'noted', 'excluded', 'blocked'];
const STATUS_LABELS = ['Migrated', 'Migrated with a note', 'Excluded', 'Blocked'];
const EXCLUDED = 2, BLOCKED = 3;

/** @returns {State} */
const readState = () => ({view: 'overview', ...Object.fromEntries(new URLSearchParams(location.hash.slice(1)))});
let state = readState();

/** Returns the address of the present state with some changes. @param {Record<string, string | number>} changes */
function address(changes) {
  const entries = Object.entries({...state, line: '', ...changes}).filter(([, value]) => value !== '');
  return '#' + new URLSearchParams(entries.map(([key, value]) => [key, String(value)]));
}

/** @param {number[]} counts */
const sum = counts => counts.reduce((a, b) => a + b, 0);

/** Says whether the search finds each of its words in some texts. @param {...string} texts */
function matches(...texts) {
  if (!state.q) return true;
  const all = texts.join(' ').toLowerCase();
  return state.q.toLowerCase().split(/\s+/).every(word => all.includes(word));
}

/** @param {string} path */
const inDirectory = path => !state.dir || path.startsWith(state.dir);

/** Counts the selected constructs, each under one key. @param {(file: number, name: number) => string | number} keyOf */
function tally(keyOf) {
  /** @type {Map<string | number, Counts>} */
  const groups = new Map();
  data.files.forEach((file, index) => {
    if (!inDirectory(file.path)) return;
    for (const [, , name, status] of file.constructs) {
      if (state.area && data.names[name][1] !== state.area) continue;
      if (state.q && !matches(file.path, ...data.names[name])) continue;
      const key = keyOf(index, name);
      if (!groups.has(key)) groups.set(key, [0, 0, 0, 0]);
      groups.get(key)[status]++;
    }
  });
  return [...groups].sort(([, a], [, b]) => sum(b) - sum(a));
}

/** Counts by directory, opening any that holds most of the constructs. A key is a directory, or the index of a file. */
function tallyDirectories() {
  const files = tally(file => file), total = sum(files.map(([, counts]) => sum(counts)));
  for (let opened = state.dir ?? '', groups = new Map(); ; groups = new Map()) {
    for (const [file, counts] of files) {
      const path = data.files[file].path;
      let end = path.indexOf('/');
      while (end >= 0 && opened.startsWith(path.slice(0, end + 1))) end = path.indexOf('/', end + 1);
      const key = end < 0 ? file : path.slice(0, end + 1);
      groups.set(key, counts.map((n, i) => n + (groups.get(key)?.[i] ?? 0)));
    }
    const sorted = [...groups].sort(([, a], [, b]) => sum(b) - sum(a));
    if (typeof sorted[0]?.[0] !== 'string' || sum(sorted[0][1]) < 0.8 * total) return sorted;
    opened = sorted[0][0];
  }
}

const areaOfName = new Map(data.names);

/** @param {Finding} f */
const selectsFinding = f =>
  inDirectory(f.path) && (!state.area || (areaOfName.get(f.subject) ?? 'language') === state.area) && matches(f.path, f.id, f.subject, f.message);

const selectedFindings = () => data.findings.filter(selectsFinding);
const selectedBlockers = () => data.blockers.filter(b => b.findings.some(i => selectsFinding(data.findings[i])));

/** Blocked kernels come first, then the larger. */
const selectedKernels = () => data.kernels
  .filter(k => inDirectory(data.files[k.file].path) && matches(k.name, data.files[k.file].path, ...k.needs, ...k.blockedBy))
  .sort((a, b) => Math.sign(b.blockedBy.length) - Math.sign(a.blockedBy.length) || sum(b.counts) - sum(a.counts));

/** Files with the most blocked constructs come first. @returns {[number, Counts][]} */
function selectedFiles() {
  const files = new Map(tally(file => file));
  for (const f of selectedFindings())
    if (f.file >= 0 && !files.has(f.file)) files.set(f.file, [0, 0, 0, 0]);
  return [...files].sort(([, a], [, b]) => b[BLOCKED] - a[BLOCKED]);
}
