// The parts that views are made of. A string always becomes a text node, never markup.

/** @typedef {Node | string | number | false | undefined | Content[]} Content */

/** Makes an element from `tag.class.class`. @param {string} selector @param {Record<string, string | number>} attributes @param {...Content} children */
function el(selector, attributes, ...children) {
  const [tag, ...classes] = selector.split('.');
  const element = document.createElement(tag);
  if (classes.length) element.className = classes.join(' ');
  for (const name in attributes) element.setAttribute(name, String(attributes[name]));
  for (const child of children.flat(Infinity))
    if (child !== false && child !== undefined) element.append(child instanceof Node ? child : visible(String(child)));
  return element;
}

/** Shows control characters and marks that reorder text. @param {string} text */
const visible = text => text.replace(/[\0-\x08\x0b-\x1f\x7f\u202a-\u202e\u2066-\u2069]/g, '\ufffd');

/** @param {number} n */
const number = n => n.toLocaleString('en-US');
/** @param {number} n @param {string} noun */
const plural = (n, noun) => `${number(n)} ${noun}${n === 1 ? '' : 's'}`;

/** Rounds down, so that 100% means all. @param {number} part @param {number} whole */
const percent = (part, whole) => (part === whole ? '100' : (Math.floor((1000 * part) / whole) / 10).toFixed(1)) + '%';

/** @param {Record<string, string | number>} changes @param {...Content} children */
const link = (changes, ...children) => el('a', {href: address(changes)}, children);

/** Lets a path wrap after its slashes. @param {string} path */
const breakable = path => path.split(/(?<=\/)/).map(part => [part, el('wbr', {})]);

/** @param {number} file @param {string} path @param {number} line */
function place(file, path, line) {
  const text = breakable(line ? `${path}:${line}` : path);
  return el('span.place', {}, file < 0 ? text : link({view: 'code', file, line: line || ''}, text));
}

/** @param {string} sort @param {string} text */
const badge = (sort, text = sort) => el(`span.badge.${sort}`, {}, text);

/** A bar that is divided by status, and as long as its share of a scale. @param {Counts} counts @param {number} scale */
function bar(counts, scale = sum(counts)) {
  const label = counts.map((n, i) => `${number(n)} ${STATUS_LABELS[i].toLowerCase()}`).join(', ');
  return el('span.track', {role: 'img', 'aria-label': label, title: label},
    el('span.bar', {style: `width:${(100 * sum(counts)) / (scale || 1)}%`},
      counts.map((n, i) => n > 0 && el(`span.${STATUSES[i]}`, {style: `flex-grow:${n}`}))));
}

/**
 * A table that shows a page of rows at a time. A heading that begins with # is of numbers.
 * @template T @param {string[]} headings @param {T[]} items @param {(item: T) => Content[]} cellsOf
 */
function table(headings, items, cellsOf, page = 100) {
  if (!items.length) return el('p.empty', {}, state.q || state.dir || state.area ? 'Nothing matches the filters.' : 'None.');
  const sorts = headings.map(heading => (heading.startsWith('#') ? '.number' : heading === 'Constructs' ? '.chart' : ''));
  const body = el('tbody', {}), more = el('button.more', {type: 'button'});
  const extend = (/** @type {number} */ count) => {
    for (const item of items.slice(body.children.length, body.children.length + count))
      body.append(el('tr', {}, cellsOf(item).map((cell, i) => el('td' + sorts[i], {}, cell))));
    more.textContent = `Show more (${number(items.length - body.children.length)} left)`;
    more.hidden = body.children.length === items.length;
  };
  more.addEventListener('click', () => extend(200));
  extend(page);
  const head = el('thead', {}, el('tr', {}, headings.map((heading, i) => el('th' + sorts[i], {scope: 'col'}, heading.replace('#', '')))));
  return el('div.scroll', {}, el('table', {}, head, body), more);
}

/** A bar chart of tallies. @param {string} heading @param {[any, Counts][]} groups @param {(key: any) => Content} labelOf */
function chart(heading, groups, labelOf, page = 8) {
  const scale = groups.reduce((most, [, counts]) => Math.max(most, sum(counts)), 0);
  return table([heading, 'Constructs', '#All', '#Blocked'], groups, ([key, counts]) =>
    [labelOf(key), bar(counts, scale), number(sum(counts)), blockedCount(counts[BLOCKED])], page);
}

/** @param {number} n */
const blockedCount = n => el(n ? 'strong.bad' : 'span.dim', {}, number(n));

/** @param {string} title @param {...Content} children */
const card = (title, ...children) => el('section.card', {'aria-label': title}, el('h2', {}, title), children);

/** A row of links that set one filter. @param {string} key @param {[string, string][]} choices */
const choices = (key, choices) => el('div.choices', {}, choices.map(([value, label]) =>
  el('a', {href: address({[key]: value}), 'aria-current': String((state[key] ?? '') === value)}, label)));
