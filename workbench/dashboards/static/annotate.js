// Annotates a pasted text.
import { ask, say } from "./site.js";

const [form, outcome, annotated] = ["paste", "outcome", "annotated"].map((id) => document.getElementById(id));
// Swedish dates are ISO 8601's, and this one is in the reader's zone.
form.date.value ||= new Date().toLocaleDateString("sv");
form.onsubmit = async (event) => {
  event.preventDefault();
  say(outcome, "Annotating…", "faint");
  annotated.hidden = true;
  try {
    annotated.innerHTML = await ask("/annotate", { text: form.text.value, date: form.date.value }, "POST");
    annotated.hidden = false;
    say(outcome, form.date.value || form.date.parentElement.hidden ? "" : "With no date, a time such as “tomorrow” cannot be placed on the calendar.");
  } catch (error) {
    say(outcome, error.message, "failure");
  }
};
