// CUDA and SYCL side by side.

const KEYWORDS = new Set(`alignas asm auto bool break case catch char class const constexpr continue decltype default delete do double else enum
  explicit extern false float for friend goto if inline int long mutable namespace new noexcept nullptr operator private protected public return
  short signed sizeof static static_assert static_cast reinterpret_cast const_cast struct switch template this throw true try typedef typename
  union unsigned using virtual void volatile while`.split(/\s+/));
const TOKEN = /(\/\/.*|\/\*[^]*?(?:\*\/|$(?![^])))|("(?:[^"\\\r\n]|\\[^])*"|'(?:[^'\\\r\n]|\\.)*')|(^[ \t]*#[ \t]*\w+)|(\.?\d[\w.']*)|(\w+)/gm;
const COLOURS = ['', 'comment', 'string', 'directive', 'literal', 'keyword'];
const MARKS = ['', ...STATUSES, 'added'];

/** A text with a colour and a mark for each of its characters. */
class Listing {
  /** @param {string} text */
  constructor(text) {
    this.text = text;
    this.marks = new Uint8Array(text.length);
    this.colours = new Uint8Array(text.length);
    this.starts = [0, ...Array.from(text.matchAll(/(?:\r\n|\r|\n)(?=[^])/g), match => match.index + match[0].length)];
    for (const match of text.matchAll(TOKEN)) {
      const group = match.findIndex((part, i) => i > 0 && part !== undefined);
      if (COLOURS[group] !== 'keyword' || KEYWORDS.has(match[0])) this.colours.fill(group, match.index, match.index + match[0].length);
    }
    this.lineAt = new Map(this.starts.map((start, line) => [start, line]));
  }

  /** @param {number} line */
  line(line) { return this.text.slice(this.starts[line], this.starts[line + 1]).replace(/[\r\n]+$/, ''); }

  /** @param {number} line */
  isMarked(line) { return this.marks.subarray(this.starts[line], this.starts[line + 1]).some(Boolean); }

  /** Returns a line's number and its text, or two empty cells for -1. @param {number} line */
  cells(line) {
    if (line < 0) return [el('td.line.absent', {}), el('td.absent', {})];
    const runs = [], end = this.starts[line] + this.line(line).length;
    for (let from = this.starts[line], to = from; from < end; from = to) {
      while (to < end && this.colours[to] === this.colours[from] && this.marks[to] === this.marks[from]) to++;
      const classes = [COLOURS[this.colours[from]], MARKS[this.marks[from]]].filter(Boolean), text = this.text.slice(from, to);
      runs.push(classes.length ? el(['span', ...classes].join('.'), {}, text) : text);
    }
    return [el('td.line', {}, line + 1), el('td', {}, runs)];
  }
}

/** Builds a file's output, and pairs the lines of the two by the line ends that are copied. @param {File} file */
function align(file) {
  const textOf = (/** @type {File['pieces'][0]} */ piece) => (typeof piece === 'string' ? piece : file.text.slice(...piece));
  const cuda = new Listing(file.text), sycl = new Listing(file.pieces.map(textOf).join(''));
  for (const [start, end, , status] of file.constructs) cuda.marks.fill(status + 1, start, end);
  /** @type {[number, number][]} */
  const rows = [];
  let left = 0, right = 0, at = 0;
  const pairUpTo = (/** @type {number} */ leftEnd, /** @type {number} */ rightEnd) => {
    // Lines that the migration adds above one that it keeps do not displace it.
    while (rightEnd - right > leftEnd - left && left < leftEnd && cuda.line(leftEnd - 1).trim() === sycl.line(rightEnd - 1).trim()) rows.push([-1, right++]);
    while (left < leftEnd || right < rightEnd) rows.push([left < leftEnd ? left++ : -1, right < rightEnd ? right++ : -1]);
  };
  const anchor = (/** @type {number} */ source, /** @type {number} */ output) => {
    const [l, r] = [cuda.lineAt.get(source), sycl.lineAt.get(output)];
    if (l >= left && r >= right) pairUpTo(l, r);
  };
  for (const piece of file.pieces) {
    const text = textOf(piece);
    if (typeof piece === 'string') {
      if (text.trim()) sycl.marks.fill(MARKS.indexOf('added'), at, at + text.length);
    } else {
      for (const match of text.matchAll(/^/gm)) anchor(piece[0] + match.index, at + match.index);
    }
    at += text.length;
  }
  pairUpTo(cuda.starts.length, sycl.starts.length);
  return {cuda, sycl, rows};
}

/** @param {Finding} f */
const findingNote = f => el(`div.finding.${f.severity}`, {tabindex: -1},
  badge(f.severity), ' ', el('strong', {}, f.message), ' ', el('code.dim', {}, f.id), el('p', {}, f.fix));

/** Shows what changes or has a finding, with a little around it, and folds the rest. @param {number} index */
function sideBySide(index) {
  const CONTEXT = 3, FIRST_ROWS = 1500;
  const file = data.files[index], {cuda, sycl, rows} = align(file), target = Number(state.line) - 1;
  const findings = Map.groupBy(data.findings.filter(f => f.file === index), f => Math.max(f.line - 1, 0));
  const shown = new Uint8Array(rows.length);
  let budget = FIRST_ROWS;
  rows.forEach(([l, r], i) => {
    const changed = l < 0 || r < 0 || cuda.isMarked(l) || sycl.isMarked(r);
    const reach = l >= 0 && l === target ? 10 * CONTEXT : findings.has(l) || (changed && budget-- > 0) ? CONTEXT : -1;
    if (reach >= 0) shown.fill(1, Math.max(i - reach, 0), i + reach + 1);
  });
  const rowsOf = (/** @type {[number, number]} */ [l, r]) => [
    el(l >= 0 && l === target ? 'tr.target' : 'tr', {}, cuda.cells(l), sycl.cells(r)),
    ...(findings.get(l) ?? []).map(f => el('tr', {}, el('td', {colspan: 4}, findingNote(f))))];
  const body = el('tbody', {});
  for (let from = 0, to = 0; from < rows.length; from = to) {
    while (to < rows.length && shown[to] === shown[from]) to++;
    const run = rows.slice(from, to);
    if (shown[from] || run.length <= CONTEXT) {
      for (const row of run) body.append(...rowsOf(row));
      continue;
    }
    const button = el('button', {type: 'button'}, `Show ${plural(run.length, 'more line')}`), fold = el('tr.fold', {}, el('td', {colspan: 4}, button));
    button.addEventListener('click', () => {
      for (const row of run) fold.before(...rowsOf(row));
      fold.remove();
    });
    body.append(fold);
  }
  return el('table.code', {},
    el('colgroup', {}, el('col.line', {}), el('col', {}), el('col.line', {}), el('col', {})),
    el('thead', {}, el('tr', {}, el('th', {colspan: 2}, badge('plain', 'CUDA'), ' ', file.path), el('th', {colspan: 2}, badge('plain', 'SYCL'), ' ', file.output))), body);
}

function codeView() {
  const files = selectedFiles(), index = data.files[state.file] ? Number(state.file) : files[0]?.[0];
  const list = table(['File', '#Blocked'], files, ([file, counts]) => [
    el('a.file', {href: address({file}), 'aria-current': String(file === index)}, breakable(data.files[file].path), bar(counts)), blockedCount(counts[BLOCKED])]);
  return el('div.split', {}, el('aside.card', {'aria-label': 'Files'}, list), index !== undefined && el('section.card.flush', {'aria-label': 'Code'}, sideBySide(index)));
}
