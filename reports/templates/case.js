// One case: its row, and what it opens to.

function causeOf(item) {
  const cause = index.findings[item.findings].find((finding) => finding.status === item.status)?.message ?? "";
  return cause.length > 240 ? cause.slice(0, 240) + "…" : cause;
}

function caseRow(item) {
  const mark = el("span.mark");
  mark.setAttribute("role", "img");
  mark.setAttribute("aria-label", item.status.replace("-", " "));
  const about = causeOf(item) ? el("span.cause", causeOf(item)) : el("span.choice", item.choice);
  const row = el("details.case", el(`summary.${item.status}`,
    mark, el("span.name", item.title), el("span.about", about), el("span.tally", `${item.provider} · ${item.api}`)));
  row.id = item.id;
  return whenOpened(row, async () => row.append(await caseDetail(item)));
}

async function caseDetail(item) {
  const exchanges = item.kept && (await exchangesOf(item));
  const link = el("a", "Link to this case");
  link.href = "#" + encodeURI(item.id);
  return el("div.detail",
    index.findings[item.findings].map(findingBox),
    item.own && el("p.hint", `Played from your own cassettes: ${item.own}.`),
    exchanges ? exchanges.map((exchange) => exchangeBox(exchange, exchanges.length)) : el("p.hint", whyNoTranscript(item)),
    item.status !== "not-offered" && part("Run this case again", command(index.again + (item.flags ?? ` --case ${item.id} -v`))),
    el("p.hint", link));
}

function whyNoTranscript(item) {
  if (item.kept) return "The transcript is left out to keep this page small. It is in report.json.";
  if (item.status === "passed") return "A report keeps the transcript of one passing case a rule. The command below shows this one.";
  return "This case has no transcript.";
}

const part = (title, ...content) => el("div", el("h3", title), content);

const facts = (selector, pairs) => el(selector, pairs.map(([label, text]) => text && [el("dt", label), el("dd", text)]));

function findingBox(finding) {
  const values = [["expected", finding.expected], [finding.check === "charge" ? "charged" : "got", finding.actual]];
  return el(`div.finding.${finding.status}`,
    el("p", el("b", finding.check), finding.turn && `turn ${finding.turn}: `, finding.message),
    (finding.expected || finding.actual) && facts("dl", values),
    finding.diff && [difference(finding.diff), el("p.hint", "− expected, + seen")]);
}

function difference(diff) {
  const tags = { "-": "del", "+": "ins" };
  return scrollable(el("pre.diff", diff.split("\n").map((line) => el(tags[line[0]] ?? "span", line || " "))));
}

function exchangeBox(exchange, siblings) {
  const content = el("div");
  const unfold = button("Unfold", () => {
    unfold.textContent = content.classList.toggle("unfolded") ? "Fold" : "Unfold";
  });
  content.append(...[
    el("div", el("div.heading", el("h3", "Messages"), unfold), messages(exchange)),
    exchange.omitted && el("p.hint", `report.json has ${exchange.omitted}.`),
    timelines(exchange),
    exchange.money && part("Charge", facts("dl.money", exchange.money.map((fact) => [fact.Label, fact.Text]))),
    part("Send this request", exchange.curl
      ? [command(exchange.curl), el("p.hint", exchange.curlNote)]
      : el("p.hint", "The request is too large for a command here.")),
  ].filter(Boolean));
  if (siblings === 1) return el("div.exchange", content);
  const box = el("details.exchange", el("summary", exchange.title), content);
  box.open = !exchange.twin;
  return box;
}

// nth tells a gateway's calls apart where it made several.
const nth = (exchange, at) => (exchange.calls.length > 1 ? ` (call ${at + 1})` : "");

function messages(exchange) {
  const absent = (title, why) => el("div.pane", el("h4", title), el("p.hint", why));
  const calls = exchange.calls.map((call, at) => [
    message("Gateway → provider" + nth(exchange, at), call.request),
    message("Provider → gateway" + nth(exchange, at), call.reply),
  ]);
  return el("div.panes.messages",
    message("Client → gateway", exchange.request),
    calls.length ? calls : [absent("Gateway → provider", "No call reached the provider."), absent("Provider → gateway", "No reply.")],
    message("Gateway → client", exchange.reply));
}

function message(title, view) {
  return el("div.pane",
    el("h4", title, el("small", view.size)),
    el("p.line", view.line),
    el("details", el("summary", "Headers"), el("pre", view.headers ?? "None were kept.")),
    view.body && scrollable(el(/^[[{]\n/.test(view.body) ? "pre.body" : "pre.body.dense", highlighted(view.body))));
}

// The names by which the APIs speak of search, fetch and citations, and the place of a cut.
const notable = /((?<=")(?:\$?web_(?:search|fetch)\w*|server_tool_use|url_citation|google_?[sS]earch|grounding\w+)(?=")|\[[\d,]+ bytes? left out\])/;

const highlighted = (body) => body.split(notable).map((text, at) => (at % 2 ? el("mark", text) : text));

function timelines(exchange) {
  const sides = [
    ...exchange.calls.map((call, at) => ["The provider sent" + nth(exchange, at), call.reply.timeline]),
    ["The client got", exchange.reply.timeline],
  ].filter(([, timeline]) => timeline);
  return sides.length && part("Timeline", el("div.panes", sides.map(([title, timeline]) =>
    el("div.pane", el("h4", title, el("small", timeline.tally)), scrollable(el("ol.timeline", timeline.moments.map(moment)))))));
}

function moment({ at, events, tone, label, text }) {
  return el(label ? `li.marked.${tone ?? "plain"}` : "li", el("span.at", at), el("span.rail"),
    el("span", label && el("b", label), text, " ", events && el("span.events", events)));
}

function command(text) {
  const code = scrollable(el("pre", text));
  return el("div.command", code, button("Copy", async (pressed) => {
    try {
      await navigator.clipboard.writeText(text);
      pressed.textContent = "Copied";
    } catch {
      // Pages that are not served securely have no clipboard.
      getSelection().selectAllChildren(code);
      pressed.textContent = "Selected";
    }
  }));
}
