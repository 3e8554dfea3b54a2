// A form with `data-post` is sent as JSON. The answer is the address to go to.
import { ask } from "./site.js";

addEventListener("submit", async (event) => {
  const form = event.target;
  if (!form.dataset.post) return;
  event.preventDefault();
  const button = form.querySelector("button");
  button.disabled = true;
  try {
    location.assign(await ask(form.dataset.post, Object.fromEntries(new FormData(form)), "POST"));
  } catch ({ message }) {
    form.querySelector("[role=alert]").textContent = `${message[0].toUpperCase()}${message.slice(1)}.`;
  }
  button.disabled = false;
});
