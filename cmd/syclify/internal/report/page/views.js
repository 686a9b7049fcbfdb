// The overview, and the lists behind it.

/** What each of CUDA's libraries is called. */
const LIBRARIES = {
  cublas: 'cuBLAS', curand: 'cuRAND', cufft: 'cuFFT', cusparse: 'cuSPARSE', cusolver: 'cuSOLVER', cudnn: 'cuDNN', nccl: 'NCCL',
  thrust: 'Thrust', cub: 'CUB', 'libcu++': 'libcu++', 'cooperative-groups': 'Cooperative groups', driver: 'Driver API', graphs: 'Graphs', interop: 'Graphics interop',
  images: 'Textures and surfaces', wmma: 'WMMA', libraries: 'Other libraries',
};

/** @param {string} value @param {string} label @param {string} view */
const figure = (value, label, view) => el('a.figure', {href: address({view})}, el('b', {}, value), label);

function summary() {
  const counts = tally(() => '')[0]?.[1] ?? [0, 0, 0, 0], live = sum(counts) - counts[EXCLUDED];
  const kernels = selectedKernels(), ready = kernels.filter(k => !k.blockedBy.length).length, causes = selectedBlockers().length;
  const filtered = state.q || state.dir || state.area;
  return el('section.card.summary', {'aria-label': 'Summary'},
    el('div', {},
      el('p.headline', {}, live ? [el('b', {}, percent(live - counts[BLOCKED], live)), ` of ${plural(live, 'CUDA construct')} migrate`] : 'No CUDA is compiled here'),
      bar(counts),
      el('dl.legend', {}, counts.map((n, i) => el(`div.${STATUSES[i]}`, {}, el('dt', {}, STATUS_LABELS[i]), el('dd', {}, number(n)))),
        el('div.total', {}, el('dt', {}, 'In all'), el('dd', {}, number(sum(counts)))))),
    el('div.figures', {},
      figure(`${number(data.units - data.blockedUnits)} / ${number(data.units)}`, `translation units have no blocker${filtered ? ', unfiltered' : ''}`, 'code'),
      figure(`${number(ready)} / ${number(kernels.length)}`, 'kernels reach no blocker', 'kernels'),
      figure(number(causes), causes === 1 ? 'cause of blockers to resolve' : 'causes of blockers to resolve', 'blockers')));
}

/** @param {boolean} detailed */
function blockerTable(detailed) {
  const blockers = selectedBlockers();
  if (!data.blockers.length) return el('p.empty', {}, 'Nothing blocks the migration. Next: syclify migrate, then syclify verify.');
  return table(['Blocker', '#Units held up', '#Kernels', '#Places'], blockers, b => {
    const places = b.findings.map(i => data.findings[i]), first = places[0];
    const cause = !detailed ? link(first.file < 0 ? {view: 'blockers'} : {view: 'code', file: first.file, line: first.line}, first.message) : [
      el('strong', {}, first.message), ' ', el('code.dim', {}, first.id), el('p', {}, first.fix),
      el('details', {}, el('summary', {}, 'Where and why'), el('p', {}, data.kinds[first.id][1]), table(['Place'], places, f => [place(f.file, f.path, f.line)], 10))];
    return [cause, number(b.units), number(b.kernels), number(places.length)];
  }, detailed ? 100 : 6);
}

function needs() {
  const features = new Map();
  for (const kernel of selectedKernels())
    for (const need of kernel.needs) features.set(need, (features.get(need) ?? 0) + 1);
  const large = selectedFindings().filter(f => f.id === 'large-block').length;
  const libraries = tally((_, name) => data.names[name][1]).filter(([area, counts]) => Object.hasOwn(LIBRARIES, area) && sum(counts) > counts[EXCLUDED]);
  const tag = (/** @type {Record<string, string>} */ changes, /** @type {string} */ name, /** @type {Content} */ detail) =>
    el('a.tag', {href: address(changes)}, el('strong', {}, name), el('span', {}, detail));
  const tags = (/** @type {Content[]} */ items, /** @type {string} */ none) => (items.length ? el('div.tags', {}, items) : el('p.empty', {}, none));
  return [
    el('h3', {}, 'Of the device'),
    tags([...[...features].sort((a, b) => b[1] - a[1]).map(([need, count]) => tag({view: 'kernels', q: need}, need, plural(count, 'kernel'))),
      ...(large ? [tag({view: 'findings', q: 'large-block'}, 'groups over 512', plural(large, 'place'))] : [])], 'No optional feature.'),
    el('h3', {}, 'Libraries in use'),
    tags(libraries.map(([area, counts]) => tag({view: 'names', area: String(area)}, LIBRARIES[area],
      [plural(sum(counts), 'use'), counts[BLOCKED] > 0 && el('span.bad', {}, `, ${number(counts[BLOCKED])} blocked`)])), 'None beyond the runtime.'),
    data.link.length > 0 && el('p.dim', {}, 'The port links with ', el('code', {}, data.link.join(', ')))];
}

/** @param {string} area */
const areaLink = area => link({area, view: 'names'}, area);

/** @param {number} name */
const nameLink = name => link({view: 'code', q: data.names[name][0], file: ''}, el('code', {}, data.names[name][0]));

function overview() {
  const kernelLink = (/** @type {Kernel} */ k) =>
    [link({view: 'code', file: k.file, line: k.line}, el('code', {}, k.name)), k.blockedBy.length > 0 && [' ', badge('blocker', 'held up')]];
  const placeLink = (/** @type {string | number} */ key) =>
    (typeof key === 'string' ? link({dir: key}, breakable(key)) : link({view: 'code', file: key}, breakable(data.files[key].path)));
  return [summary(), el('div.grid', {},
    el('div.column', {},
      card('Blockers, by what they hold up', blockerTable(false)),
      card('By API area', chart('Area', tally((_, name) => data.names[name][1]), areaLink)),
      card('By kernel', chart('Kernel', selectedKernels().map(k => [k, k.counts]), kernelLink))),
    el('div.column', {},
      card('By directory', chart('Directory or file', tallyDirectories(), placeLink, 6)),
      card('What the port needs', needs()),
      card('By name', chart('Name', tally((_, name) => name), nameLink))))];
}

function kernelsView() {
  const all = selectedKernels(), blocked = all.filter(k => k.blockedBy.length), ready = all.filter(k => !k.blockedBy.length);
  const scale = all.reduce((most, k) => Math.max(most, sum(k.counts)), 0);
  return card('Kernels',
    choices('kernels', [['', `All ${number(all.length)}`], ['blocked', `Held up ${number(blocked.length)}`], ['ready', `Ready ${number(ready.length)}`]]),
    table(['Kernel', 'Constructs', 'Needs', 'Held up by'], state.kernels === 'blocked' ? blocked : state.kernels === 'ready' ? ready : all, k => [
      [el('code', {}, k.name), el('br', {}), place(k.file, data.files[k.file].path, k.line)], bar(k.counts, scale),
      k.needs.map(need => [badge('plain', need), ' ']), k.blockedBy.map(name => [badge('blocker', name), ' '])]));
}

function findingsView() {
  const all = selectedFindings(), severities = ['blocker', 'warning', 'note'], of = (/** @type {string} */ severity) => all.filter(f => f.severity === severity);
  return card('Findings',
    choices('severity', [['', `All ${number(all.length)}`], ...severities.map(severity => [severity, plural(of(severity).length, severity)])]),
    table(['Severity', 'Finding', 'Place'], state.severity ? of(state.severity) : severities.flatMap(of), f => [
      badge(f.severity), [el('strong', {}, f.message), ' ', el('code.dim', {title: data.kinds[f.id][1]}, f.id), el('p', {}, f.fix)], place(f.file, f.path, f.line)]));
}

function namesView() {
  const all = tally((_, name) => name), having = (/** @type {number} */ status) => all.filter(([, counts]) => counts[status]);
  const status = STATUSES.indexOf(state.status);
  return card('CUDA names',
    choices('status', [['', `All ${number(all.length)}`], ...STATUSES.map((value, i) => [value, `${STATUS_LABELS[i]} ${number(having(i).length)}`])]),
    chart('Name', status < 0 ? all : having(status), name => [nameLink(name), ' ', el('span.dim', {}, data.names[name][1])], 100));
}

/** @type {Record<string, {label: string, show: () => Content, count?: () => number}>} */
const VIEWS = {
  overview: {label: 'Overview', show: overview},
  blockers: {label: 'Blockers', count: () => selectedBlockers().length, show: () => card('Blockers, by what they hold up', blockerTable(true))},
  findings: {label: 'Findings', count: () => selectedFindings().length, show: findingsView},
  kernels: {label: 'Kernels', count: () => selectedKernels().length, show: kernelsView},
  names: {label: 'Names', count: () => tally((_, name) => name).length, show: namesView},
  code: {label: 'Code', count: () => selectedFiles().length, show: codeView},
};
