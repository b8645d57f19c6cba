// The list of rules: filters, links and keys.

const root = document.documentElement;
const byID = (id) => document.getElementById(id);
const controls = { search: byID("search"), status: byID("status"), provider: byID("provider"), level: byID("level") };
const sections = [...document.querySelectorAll(".level")];
const casesAtOnce = 40;

const findingWords = index.findings.map((findings) =>
  findings.map((f) => [f.check, f.message, f.expected, f.actual].join(" ")).join(" ").toLowerCase());

const rules = [...document.querySelectorAll(".rule")].map((element, at) => {
  const rule = {
    element,
    cases: index.rules[at],
    matching: index.rules[at],
    level: element.closest(".level").dataset.level,
    words: `${element.id} ${element.querySelector(".statement").textContent}`.toLowerCase(),
    list: element.appendChild(el("div")),
  };
  element.addEventListener("toggle", () => element.open && !rule.list.firstChild && showCases(rule, casesAtOnce));
  return rule;
});

// showCases lists a rule's first count cases that pass the filters.
function showCases(rule, count) {
  const rows = rule.matching.slice(0, count).map((item) => (item.row ??= caseRow(item)));
  const left = rule.matching.length - rows.length;
  const more = button(`Show ${plural(left, "more case")}`, () => {
    showCases(rule, Infinity);
    rule.matching[count].row.firstChild.focus();
  });
  more.className = "more";
  rule.list.replaceChildren(el("div", rows, left > 0 && more));
}

function filter() {
  const [status, provider, level] = [controls.status.value, controls.provider.value, controls.level.value];
  const terms = controls.search.value.toLowerCase().split(/\s+/).filter(Boolean);
  const narrowed = Boolean(terms.length || status || provider || level);
  let [ruleCount, caseCount] = [0, 0];
  for (const rule of rules) {
    const wanted = terms.filter((term) => !rule.words.includes(term));
    rule.matching = level && level !== rule.level ? [] : rule.cases.filter((item) =>
      (status ? item.status === status : item.status !== "not-offered") &&
      (!provider || item.provider === provider) &&
      wanted.every((term) => `${item.id} ${item.title}`.toLowerCase().includes(term) || findingWords[item.findings].includes(term)));
    rule.element.hidden = !rule.matching.length;
    ruleCount += !rule.element.hidden;
    caseCount += rule.matching.length;
    summarise(rule, rule.matching, narrowed);
    if (rule.element.open) showCases(rule, casesAtOnce);
    else rule.list.replaceChildren();
  }
  for (const section of sections) {
    section.hidden = !section.querySelector(".rule:not([hidden])");
    section.querySelector("h2 .whole").hidden = narrowed;
  }
  byID("count").value = ruleCount ? `${plural(ruleCount, "rule")}, ${plural(caseCount, "case")}` : "Nothing matches";
  byID("clear").hidden = !narrowed;
  byID("filters").classList.toggle("narrowed", narrowed);
}

// summarise makes a rule's row speak of the cases that pass the filters, so
// that one provider is not shown with another's failure.
function summarise(rule, cases, narrowed) {
  const summary = rule.element.firstElementChild;
  rule.whole ??= summary.cloneNode(true);
  if (!narrowed && !rule.changed) return;
  rule.changed = narrowed;
  summary.className = rule.whole.className;
  summary.replaceChildren(...rule.whole.cloneNode(true).childNodes);
  if (!narrowed || !cases.length) return;
  const { status } = cases[0]; // the gravest comes first
  const alike = cases.filter((item) => item.status === status).length;
  const words = status.replace("-", " ");
  summary.className = status;
  summary.querySelector(".mark").setAttribute("aria-label", words);
  summary.querySelector(".tally").textContent = `${alike < cases.length ? `${alike} of ` : ""}${plural(cases.length, "case")} ${words}`;
  summary.querySelector(".cause")?.replaceChildren(causeOf(cases[0]));
}

function setFilters(values) {
  for (const [name, control] of Object.entries(controls)) control.value = values[name] ?? "";
  filter();
}

// follow opens the rule or case that the address names.
function follow() {
  let id = location.hash.slice(1);
  try {
    id = decodeURIComponent(id);
  } catch {
    // An address that is not encoded is taken as it is.
  }
  const named = (item) => item.id === id;
  const rule = rules.find((each) => each.element.id === id || each.cases.some(named));
  if (!rule) return;
  const item = rule.cases.find(named);
  if (rule.element.hidden || (item && !rule.matching.includes(item))) {
    const status = (item ?? rule.cases[0])?.status;
    setFilters(status === "not-offered" ? { status } : {});
  }
  rule.element.open = true;
  showCases(rule, Math.max(casesAtOnce, rule.matching.indexOf(item) + 1));
  const target = item?.row ?? rule.element;
  target.open = true;
  target.firstElementChild.focus({ preventScroll: true });
  target.scrollIntoView();
}

function step(by) {
  const rows = [...document.querySelectorAll(".rule:not([hidden]) > summary, .rule[open]:not([hidden]) .case > summary")];
  const at = rows.indexOf(document.activeElement.closest(".case, .rule")?.firstElementChild);
  rows[at < 0 ? 0 : at + by]?.focus();
}

function closeNearest() {
  const open = document.activeElement.closest("details[open]");
  if (!open) return;
  open.open = false;
  open.firstElementChild.focus();
}

const keys = { "/": () => controls.search.focus(), j: () => step(1), k: () => step(-1), Escape: closeNearest };

document.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const typing = event.target.matches("input, select");
  const action = typing ? event.target === controls.search && event.key === "Enter" && keys.j : keys[event.key];
  if (!action) return;
  event.preventDefault();
  action();
});

byID("filters").addEventListener("input", filter);
byID("clear").addEventListener("click", () => {
  setFilters({});
  controls.search.focus();
});
for (const cell of document.querySelectorAll(".matrix button")) {
  cell.addEventListener("click", () => {
    setFilters(cell.dataset);
    byID("rules").focus({ preventScroll: true });
    byID("rules").scrollIntoView();
  });
}
byID("theme").addEventListener("click", () => {
  const dark = root.matches(".dark") || (!root.matches(".light") && matchMedia("(prefers-color-scheme: dark)").matches);
  root.classList.toggle("dark", !dark);
  root.classList.toggle("light", dark);
});
addEventListener("hashchange", follow);
// A link to where the address already points fires no hashchange.
addEventListener("click", (event) => event.target.closest("a")?.href === location.href && follow());

root.classList.add("ready");
filter();
follow();
