// The Review page. Each sense of the queue arrives whole, so every key acts at once, on the sense
// that is on the screen. Saving, explanations, previews and new questions all happen behind it.
import { acknowledge, allSent, answer, curator, decide, decisionOf, describe, events, questions, undo, unsent, update } from "./decisions.js";
import "./forms.js";
import { showLocalTimes } from "./local-time.js";
import { address, ask, isTyping, say } from "./site.js";

const $ = (id) => document.getElementById(id);
const { mode, scheme, colours, first } = JSON.parse($("desk").dataset.settings);
const choices = [...$("choices").querySelectorAll("button")];
// A request made sooner than this after a key would only be overtaken by the next key.
const PAUSE_MS = 150;
const READING_MS = 1000;
const FEW_LEFT = 10, MOST_PASSED_SHOWN = 40, GUESSES_COUNTED = 20;

const senses = new Map();
const agreements = [];
let queue = [];
let current = null;
let emptyMessage = mode === "teach" ? "Reading the wordnet, to choose the first questions…" : "Loading…";
let totals = null, learnedShown = null;

const skipKey = () => `tempocut.skipped.${scheme}.${curator()}`;
const skipped = () => new Set(mode === "sample" ? [] : JSON.parse(localStorage[skipKey()] ?? "[]"));
const labelOf = (sense) => decisionOf(sense)?.label ?? sense.label;
const plural = (count, word) => `${count.toLocaleString("en")} ${word}${count === 1 ? "" : "s"}`;

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children.filter(Boolean));
  return made;
}

function badge(label) {
  return label && element("span", { className: "badge", style: `--colour: ${colours[label] ?? "gray"}` }, label);
}

/** Return the one object that stands for a sense here. What is on the screen is not changed. */
function remember(card) {
  if (!senses.has(card.id)) senses.set(card.id, { ...card, seen: card.stored.number, unsent: 0, note: "" });
  const sense = senses.get(card.id);
  if (sense !== current) {
    update(Object.assign(sense, { label: card.label, why: card.why }), card.stored);
    acknowledge(sense);
  }
  return sense;
}

// Drawing

function draw() {
  const passed = skipped();
  $("work").hidden = !current;
  $("empty").hidden = Boolean(current);
  $("empty").textContent = emptyMessage;
  if (current) drawSense();
  const start = Math.max(0, (current ? queue.indexOf(current) : queue.length) - MOST_PASSED_SHOWN);
  const focused = document.activeElement.closest("#queue a")?.dataset.synset;
  $("queue").replaceChildren(...queue.slice(start).map((sense) => entry(sense, passed)));
  [...$("queue").children].find((link) => link.dataset.synset === focused)?.focus({ preventScroll: true });
  const done = queue.filter((sense) => sense.done).length;
  $("count").textContent = [
    mode === "review" ? `${done} of ${queue.length} decided` : `${done} decided here`,
    passed.size && `${passed.size} skipped`,
    unsent && `saving ${unsent}…`,
  ].filter(Boolean).join(" · ");
  $("unskip").hidden = !passed.size;
  const agreed = agreements.slice(-GUESSES_COUNTED);
  if (agreed.length) $("agreement").textContent = `You agreed with ${agreed.filter(Boolean).length} of its last ${agreed.length} guesses. It asks about hard cases, so this is not its accuracy.`;
  drawQuestions();
}

function drawSense() {
  const decision = decisionOf(current);
  $("desk").dataset.synset = current.name;
  $("sense").replaceChildren(
    element("header", {}, element("h1", {}, current.name, " ", badge(labelOf(current))),
      mode !== "sample" && element("a", { href: address("/word", { synset: current.name }) }, "Graph and reasons")),
    element("p", { className: "gloss" }, element("b", {}, current.words.join(", ")), `: ${current.definition} `,
      ...current.examples.map((example) => element("q", { className: "faint" }, example))),
    element("p", { className: decision ? "decided" : "faint" }, decision ? `${describe(decision)}.` : current.why));
  for (const choice of choices) choice.setAttribute("aria-pressed", choice.value === current.choice);
  if ($("note").value !== current.note) $("note").value = current.note;
  $("save").disabled = current.choice === undefined;
  $("agree").disabled = !labelOf(current);
}

function entry(sense, passed) {
  const isSkipped = !sense.done && passed.has(sense.id);
  const link = element("a", { href: address("/review", { synset: sense.name }), className: sense.done ? "done" : "" },
    element("span", {}, element("b", {}, sense.name), badge(labelOf(sense))),
    element("small", {}, isSkipped ? "skipped" : sense.isFound || mode !== "review" ? sense.definition : sense.why));
  link.dataset.synset = sense.name;
  if (sense === current) link.setAttribute("aria-current", "true");
  link.onclick = (event) => { event.preventDefault(); show(sense); };
  return link;
}

function drawQuestions() {
  for (const [place, question] of questions.entries()) {
    const button = (text, key, isYes) => text && element("button", { type: "button", onclick: () => answer(question, isYes) }, text, " ", element("kbd", {}, key));
    question.row ??= element("div", { className: "card notice fields" }, element("span", {}, question.message), button(question.yes, "y", true), button(question.no, "x", false));
    for (const key of question.row.querySelectorAll("kbd")) key.hidden = place > 0;
  }
  const rows = questions.map((question) => question.row), shown = [...$("questions").children];
  if (rows.length !== shown.length || rows.some((row, place) => row !== shown[place])) $("questions").replaceChildren(...rows);
}

// Moving

function show(sense) {
  current = sense ?? null;
  if (current && !queue.includes(current)) queue.push(current);
  if (current) current.isKept = true;
  for (const id of ["preview", "details"]) $(id).replaceChildren();
  draw();
  const shown = $("queue").querySelector("[aria-current]");
  if (shown) $("queue").scrollTop = shown.offsetTop - $("queue").clientHeight / 3;
  if (current?.choice !== undefined) loadPreview();
  loadDetails();
}

function step(by) {
  const next = queue[(current ? queue.indexOf(current) : queue.length) + by];
  if (!next) return;
  if (by > 0 && mode !== "sample" && !current.isFound && !current.done && !decisionOf(current)) {
    localStorage[skipKey()] = JSON.stringify([...skipped().add(current.id)]);
  }
  show(next);
}

function showNextOpen() {
  const passed = skipped();
  const later = queue.slice(queue.indexOf(current) + 1).find((sense) => !sense.done && (current || !sense.isKept));
  emptyMessage = mode === "sample" ? "No sample is waiting for answers." : "Nothing more is in doubt. Search for a sense to decide on it.";
  show(later ?? queue.find((sense) => !sense.done && !sense.isFound && !sense.unsent && !passed.has(sense.id) && !questions.some((q) => q.sense === sense)));
}

function insertAfter(sense, cards) {
  const added = cards.map(remember).filter((other) => other !== sense);
  for (const other of added) other.isFound = true;
  queue = queue.filter((other) => !added.includes(other));
  queue.splice(queue.indexOf(sense) + 1, 0, ...added);
  return added;
}

// Deciding

function choose(label) {
  if (!current) return;
  if (mode !== "review") return save(label);
  current.choice = label;
  draw();
  loadPreview();
}

function save(label) {
  if (!current) return;
  if (label === undefined) return say($("outcome"), `Choose a label for ${current.name}.${current.note ? " Its note is kept." : ""}`);
  const sense = current, note = sense.note.trim();
  if (!label && !note && !decisionOf(sense)?.label) return say($("outcome"), `Nothing was saved: ${sense.name} has no correction to clear.`);
  if (mode === "teach" && label && sense.label && !sense.isFound && !decisionOf(sense)) agreements.push(label === sense.label);
  const doubted = label === sense.choice ? $("preview").querySelector("[data-cards]")?.dataset.cards : null;
  Object.assign(sense, { note: "", choice: undefined });
  const passed = skipped();
  if (passed.delete(sense.id)) localStorage[skipKey()] = JSON.stringify([...passed]);
  decide(sense, label || null, note);
  insertAfter(sense, JSON.parse(doubted ?? "[]"));
  if (sense.isAskedFor) show(sense);
  else showNextOpen();
}

// Behind the keys

/** Wrap a request, so that only the last of several calls is made, and only its answer is used. */
function latest(id, request) {
  let calls = 0;
  return async function load() {
    const [call, sense] = [++calls, current];
    await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
    const isWanted = () => call === calls && sense && sense === current;
    try {
      if (isWanted()) await request(sense, isWanted);
    } catch (error) {
      if (isWanted()) $(id).replaceChildren(failure(error, load));
    }
  };
}

/** Wrap a request, so that calls made while it runs are served by one more run after it. */
function oneAtATime(request) {
  let isRunning = false, isAskedAgain = false;
  return async function run() {
    isAskedAgain = isRunning;
    if (isRunning) return;
    isRunning = true;
    await request(run).finally(() => { isRunning = false; });
    if (isAskedAgain) run();
  };
}

function failure(error, retry) {
  return element("p", { className: "failure", role: "alert" }, `${error.message[0].toUpperCase()}${error.message.slice(1)}. `,
    element("button", { type: "button", onclick: retry }, "Try again"));
}

const loadDetails = latest("details", async (sense, isWanted) => {
  if (mode === "sample") return;
  // A reload returns to this sense. The state tells it from one that a link asked for.
  if (!sense.isAskedFor) history.replaceState("from the queue", "", address("/review", { synset: sense.name }));
  const { stored, html } = await ask("/parts/sense", { synset: sense.id });
  if (!isWanted()) return;
  $("details").innerHTML = html;
  showLocalTimes($("details"));
  update(sense, stored);
  draw();
  setTimeout(() => isWanted() && acknowledge(sense, stored.number), READING_MS);
});

const fetchPreview = latest("preview", async (sense, isWanted) => {
  const label = sense.choice;
  if (label === undefined) return;
  const html = await ask("/parts/preview", { synset: sense.id, label });
  if (isWanted() && label === sense.choice) $("preview").innerHTML = html;
});

function loadPreview() {
  $("preview").textContent = "Working out what would flip…";
  fetchPreview();
}

const loadQueue = oneAtATime(async (retry) => {
  const isKept = (sense, place) => sense.isKept || sense.isFound || (current && place <= queue.indexOf(current) + 1);
  try {
    const skip = [...new Set([...skipped(), ...queue.filter((sense) => sense.isKept && !sense.done).map((sense) => sense.id)])];
    const { cards, html } = await ask(`/parts/${mode}`, { skip }, "POST");
    queue = [...new Set([...queue.filter(isKept), ...cards.map(remember)])];
    if (html !== learnedShown) $("learned").innerHTML = learnedShown = html;
    if (current || isSearching) draw();
    else showNextOpen();
  } catch (error) {
    learnedShown = null;
    emptyMessage = "The questions did not load.";
    draw();
    $("learned").replaceChildren(failure(error, retry));
  }
});

const loadTotals = oneAtATime(async () => {
  totals = await ask("/parts/totals").catch(() => totals);
  if (!totals) return;
  const word = mode === "review" ? "correction" : "decision";
  $("in-force").textContent = `${plural(totals.in_force, word)} in force`;
  $("waiting").textContent = totals.waiting ? `${plural(totals.waiting, word)} wait${totals.waiting > 1 ? "" : "s"} for a solve` : "";
});

let isSearching = false;
async function search(text) {
  if (isSearching) return;
  const from = current;
  const unreached = queue.filter((sense) => sense.isFound && !sense.isKept);
  for (const sense of unreached) sense.isFound = false;
  queue = queue.filter((sense) => !unreached.includes(sense));
  [isSearching, emptyMessage] = [true, "Searching…"];
  show(null);
  let found = [];
  try {
    found = text.trim() ? insertAfter(from, await ask("/parts/found", { text })) : [];
    if (text.trim()) say($("outcome"), `Found ${plural(found.length, "sense")} for “${text}”.`);
  } catch (error) {
    say($("outcome"), `Not searched: ${error.message}.`, "failure");
  }
  isSearching = false;
  $("leave-search").hidden = !found.length;
  const next = found[0] ?? (text.trim() || !from?.isFound ? from : null);
  if (next) show(next);
  else showNextOpen();
}

let solves = 0;
async function solve(request) {
  const call = ++solves;
  $("progress").hidden = false;
  try {
    let status = await request();
    while (status.running && call === solves) {
      say($("solve-note"), status.stage, "faint");
      $("progress").value = status.share;
      await new Promise((resolve) => setTimeout(resolve, 250));
      status = await ask("/parts/solve", { ticket: status.ticket });
    }
    if (call !== solves) return;
    if (!status.run) throw new Error(status.error ?? "see the terminal of `tempocut browse`");
    const runs = address("/runs", { after: status.run, before: status.run - 1 });
    say($("solve-note"), "", "success");
    $("solve-note").append(element("a", { href: runs }, `Run ${status.run} ${status.run > 1 ? `changed ${plural(status.changed, "label")}` : "has labelled every sense"}`));
    for (const load of [loadTotals, loadQueue, loadDetails]) load();
  } catch (error) {
    say($("solve-note"), `Not solved: ${error.message}`, "failure");
  }
  $("progress").hidden = true;
}

// Keys and buttons

const ACTIONS = {
  j: () => step(1),
  k: () => step(-1),
  a: () => current && labelOf(current) && save(labelOf(current)),
  Enter: () => (mode === "review" || current?.note) && save(current?.choice),
  n: () => current && $("note").focus(),
  f: () => $("find")?.select(),
  b: () => $("leave-search")?.hidden === false && search(""),
  u() { const sense = undo(current); if (sense) show(sense); else draw(); },
  y: () => answer(questions[0], true),
  x: () => answer(questions[0], false),
  s: () => $("solve") && solve(() => allSent().then(() => ask("/solve", {}, "POST"))),
  ...Object.fromEntries(choices.map((choice) => [choice.dataset.key, () => choose(choice.value)])),
};

addEventListener("keydown", (event) => {
  const { key, target } = event;
  const field = target.closest("#note, #by, #find");
  if (event.isComposing) return;
  if (key === "Escape" || (field && key === "Enter")) {
    target.blur();
    if (key === "Enter" && field.id === "note") ACTIONS.Enter();
    if (key === "Enter" && field.id === "find") search(field.value);
    return;
  }
  const isForTarget = isTyping(event) || (key === "Enter" && target.closest("a, button, summary"));
  const act = !isForTarget && (ACTIONS[key] ?? ACTIONS[key.toLowerCase()]);
  if (!act) return;
  event.preventDefault();
  // A key that is held down may move through the queue, but decides only once.
  if (event.repeat && !"jk".includes(key)) return;
  // Otherwise Enter would next press whichever button had the focus.
  target.blur?.();
  act();
});
addEventListener("click", (event) => {
  const button = event.target.closest("main button, #queue a");
  if (event.detail) button?.blur();
  ACTIONS[button?.dataset.key]?.();
});
$("note").oninput = () => { current.note = $("note").value; };
$("unskip").onclick = () => { localStorage.removeItem(skipKey()); draw(); loadQueue(); };
$("by").addEventListener("change", draw);
events.addEventListener("change", draw);
events.addEventListener("stored", ({ detail: sense }) => {
  if (sense === current) loadDetails();
  if (mode !== "review" || queue.length - queue.indexOf(current) < FEW_LEFT) loadQueue();
  loadTotals();
});

if (first) show(Object.assign(remember(first), { isAskedFor: !history.state }));
else draw();
loadQueue();
loadTotals();
