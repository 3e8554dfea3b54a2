// Decisions and undos. They reach the server one at a time, in the order of their keys, and each
// names the history entry that it builds on. What the server refuses becomes a question to the user.
import { localTime } from "./local-time.js";
import { ask, say } from "./site.js";

const [outcome, nameField, nameNotice] = ["outcome", "by", "name-needed"].map((id) => document.getElementById(id));
const made = [];
let outbox = Promise.resolve();

/** Open questions, the first of which the keys answer: { sense, message, yes, no, act }. */
export const questions = [];
/** It sends `change` when something shown here has changed, and `stored` after each write. */
export const events = new EventTarget();
export let unsent = 0;

// Each tab keeps its own name. A new tab starts with the one that was typed last.
nameField.value = sessionStorage["tempocut.by"] ??= localStorage["tempocut.by"] ?? "";
export const curator = () => nameField.value.trim();
const named = () => new Promise(function check(resolve) {
  nameNotice.hidden = nameField.checkValidity();
  if (nameNotice.hidden) resolve(curator());
  else nameField.addEventListener("change", () => check(resolve), { once: true });
});
nameField.oninput = () => { sessionStorage["tempocut.by"] = localStorage["tempocut.by"] = curator(); };
named();
if (!nameNotice.hidden) nameField.focus();
addEventListener("beforeunload", (event) => (unsent || questions.some((q) => q.write)) && event.preventDefault());

/** The decision to show: one that is on its way, or else the stored one. */
export const decisionOf = (sense) => (sense.unsent ? sense.hoped : sense.stored.decision);

/** Take in what the server holds, unless a later answer has already come. */
export function update(sense, stored) {
  if (stored.number >= sense.stored.number) sense.stored = stored;
}

/** Note that the curator has had the stored decision in view, so that a save may replace it. */
export function acknowledge(sense, number = sense.stored.number) {
  if (!sense.unsent && !questions.some((q) => q.sense === sense)) sense.seen = Math.max(sense.seen, number);
}

export function decide(sense, label, note) {
  const write = { sense, label, note, before: decisionOf(sense), entry: null };
  const typedName = nameField.checkValidity() && curator();
  made.push(write);
  sense.done = true;
  send(sense, { label, note, summary: `You ${label ? `labelled it ${label}` : "left it with no correction"}` }, async () => {
    const { seen } = sense;
    const by = typedName || await named();
    try {
      update(sense, await ask("/corrections", { synset: sense.id, label, note, by, seen }, "POST"));
    } catch (error) {
      return refused(write, error);
    }
    drop(sense);
    if (sense.stored.number === seen) return say(outcome, `Nothing was saved: ${sense.name} had no correction.`);
    sense.seen = write.entry = seen + 1;
    sense.done = true;
    say(outcome, `Saved: ${sense.name} ${label ? `is ${label}` : "has no correction"}${note ? ", with your note" : ""}.`, "success");
  });
}

async function refused(write, error) {
  const { sense, label, note } = write;
  await reread(sense);
  const { number, decision } = sense.stored;
  const isOvertaken = number !== sense.seen;
  sense.done = false;
  say(outcome, `Not saved: ${sense.name}.`, "failure");
  drop(sense);
  questions.push({
    sense, write,
    message: `${sense.name} was not saved as ${label ?? "uncorrected"}${note ? ` (“${note}”)` : ""}: ${
      isOvertaken && decision ? `${describe(decision)}.` : error.message}`,
    yes: isOvertaken ? "Replace it with mine" : "Try again",
    no: isOvertaken ? "Keep theirs" : "Discard",
    act(isYes) {
      sense.seen = number;
      if (made.includes(write)) made.splice(made.indexOf(write), 1);
      if (isYes) decide(sense, label, note);
      else sense.note ||= note;
    },
  });
}

/** Take back this page's last decision, and return its sense. With none, ask about the shown one's. */
export function undo(shown) {
  if (made.length) return takeBack(made.pop());
  const entry = !shown?.unsent && shown?.stored.undoable;
  if (!entry) return say(outcome, "There is nothing to undo.");
  drop(shown);
  questions.unshift({
    sense: shown, yes: "Undo it", no: "Keep it",
    message: `Undo this earlier decision on ${shown.name}? ${describe(entry)}.`,
    act: (isYes) => isYes && takeBack({ sense: shown, entry: entry.number, before: decisionOf(shown) }),
  });
}

function takeBack(write) {
  const { sense } = write;
  sense.done = false;
  send(sense, write.before, async () => {
    if (!write.entry) {
      if (questions.some((q) => q.write === write)) drop(sense);
      return say(outcome, `Withdrawn: your decision on ${sense.name} had not been saved.`);
    }
    try {
      update(sense, await ask("/undo", { synset: sense.id, entry: write.entry, by: await named() }, "POST"));
    } catch (error) {
      await reread(sense);
      const mayRetry = sense.stored.undoable?.number === write.entry;
      say(outcome, `Not undone: ${sense.name}.`, "failure");
      return questions.push({
        sense, message: `Not undone: ${error.message}.`, yes: mayRetry && "Try again", no: "Leave it",
        act: (isYes) => isYes && takeBack(write),
      });
    }
    const { number, decision } = sense.stored;
    if (decision.how === "undo") sense.seen = number;
    sense.done = false;
    say(outcome, `Undone: ${sense.name} ${decision.label ? `is ${decision.label} again` : "has no correction"}.`, "success");
  });
  return sense;
}

export function answer(question, isYes) {
  if (!question || (isYes && !question.yes)) return;
  questions.splice(questions.indexOf(question), 1);
  question.act(isYes);
  events.dispatchEvent(new Event("change"));
}

/** Wait until every decision made so far has been sent. */
export const allSent = () => outbox;

export const describe = ({ summary, at, note }) => `${summary}${at ? ` on ${localTime(at)}` : ""}${note ? ` (“${note}”)` : ""}`;

function send(sense, hoped, request) {
  sense.hoped = hoped;
  sense.unsent += 1;
  unsent += 1;
  outbox = outbox.then(request).catch(reportError).then(() => {
    sense.unsent -= 1;
    unsent -= 1;
    for (const name of ["change", "stored"]) events.dispatchEvent(new CustomEvent(name, { detail: sense }));
  });
}

const reread = (sense) => ask("/parts/decision", { synset: sense.id }).then((stored) => { sense.stored = stored; }, () => {});

function drop(sense) {
  questions.splice(0, Infinity, ...questions.filter((question) => question.sense !== sense));
}
