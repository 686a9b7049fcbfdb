// Routing, search, the theme and keys.

const byId = (/** @type {string} */ id) => document.getElementById(id);
const search = /** @type {HTMLInputElement} */ (byId('search'));

function render() {
  const previous = state, focused = document.activeElement?.closest('#tabs'), listed = document.querySelector('aside')?.scrollTop;
  state = readState();
  if (!Object.hasOwn(VIEWS, state.view)) state.view = 'overview';
  if (document.activeElement !== search) search.value = state.q ?? '';
  byId('tabs').replaceChildren(...Object.entries(VIEWS).map(([view, {label, count}]) =>
    el('a', {href: address({view}), 'aria-current': view === state.view ? 'page' : 'false'}, label, count && el('span.count', {}, number(count())))));
  byId('filters').replaceChildren(...[['dir', 'Directory'], ['area', 'Area'], ['q', 'Search']].filter(([key]) => state[key]).map(([key, label]) =>
    el('a', {href: address({[key]: ''}), title: 'Remove this filter'}, `${label}: ${state[key]} ×`)));
  byId('view').replaceChildren(el('div', {}, VIEWS[state.view].show()));
  document.querySelector('aside')?.scrollTo(0, listed ?? 0);
  if (previous.view !== state.view || previous.file !== state.file) scrollTo(0, 0);
  // What had the focus is gone, so the keyboard carries on from the same part of the page.
  if (document.activeElement !== search)
    (focused ? byId('tabs').querySelector('[aria-current=page]') : byId('view')).focus({preventScroll: true});
  document.querySelector('.target')?.scrollIntoView({block: 'center'});
}

/** Moves to the next or the previous finding in the code. @param {number} step */
function stepFinding(step) {
  const notes = [...document.querySelectorAll('.finding')], at = notes.indexOf(document.activeElement);
  const next = /** @type {HTMLElement | undefined} */ (notes.at((Math.max(at, step < 0 ? 0 : -1) + step) % notes.length));
  next?.focus({preventScroll: true});
  next?.scrollIntoView({block: 'center'});
}

/** @param {boolean} dark */
function setTheme(dark) {
  document.documentElement.dataset.theme = dark ? 'dark' : 'light';
  byId('theme').textContent = dark ? 'Light theme' : 'Dark theme';
}
const toggleTheme = () => setTheme(document.documentElement.dataset.theme !== 'dark');

addEventListener('keydown', event => {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.target === search) {
    if (event.key === 'Enter' || event.key === 'Escape') byId('view').focus({preventScroll: true});
    return;
  }
  const view = /^\d$/.test(event.key) && Object.keys(VIEWS)[Number(event.key) - 1];
  const action = view ? () => location.assign(address({view})) : {'/': () => search.focus(), n: () => stepFinding(1), p: () => stepFinding(-1), t: toggleTheme}[event.key];
  if (action) {
    event.preventDefault();
    action();
  }
});
search.addEventListener('input', () => location.replace(address({q: search.value.trim(), file: ''})));
byId('theme').addEventListener('click', toggleTheme);
addEventListener('hashchange', render);

const key = (/** @type {string} */ name) => el('kbd', {}, name);
byId('footer').append(
  el('span', {}, `syclify ${data.version} read ${plural(data.sources, 'source file')} and compiled none. Excluded code is in #if arms that cannot be taken.`),
  el('span', {}, key('1'), '–', key('6'), ' views  ', key('/'), ' search  ', key('n'), key('p'), ' findings in the code  ', key('t'), ' theme'));
setTheme(matchMedia('(prefers-color-scheme: dark)').matches);
render();
