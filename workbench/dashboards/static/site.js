// What every page has: requests, the search box's completions, and copying.

const scheme = new URLSearchParams(location.search).get("scheme");

/** Return an address that stays in this page's scheme. */
export const address = (path, parameters = {}) => `${path}?${new URLSearchParams({ ...(scheme && { scheme }), ...parameters })}`;

/** Fetch, and throw the server's own message, or a plain one, unless all went well. */
export async function ask(path, parameters = {}, method = "GET") {
  const isGet = method === "GET";
  const response = await fetch(address(path, isGet ? parameters : {}), {
    method,
    headers: { "Content-Type": "application/json" },
    body: isGet ? undefined : JSON.stringify(parameters),
  }).catch(() => { throw new Error("the site does not answer; is `tempocut browse` still running?"); });
  if (response.status === 401) throw new Error("the token is needed again; reload the page");
  if (!response.ok) throw new Error(await response.text());
  return response.headers.get("Content-Type").includes("json") ? response.json() : response.text();
}

/** Show a message as a success, a failure or neither. */
export function say(element, message, kind = "") {
  element.textContent = message;
  element.className = kind;
}

export const isTyping = (event) =>
  event.target.matches("textarea, select, input:not([type=radio])") || event.ctrlKey || event.metaKey || event.altKey;

const search = document.querySelector("#top [name=q]");
search.addEventListener("input", async (event) => {
  if (!event.inputType || event.inputType === "insertReplacementText") {
    if ([...search.list.options].some((option) => option.value === search.value)) search.form.submit();
  }
  const letters = search.value;
  const words = letters.trim() ? await ask("/parts/words", { letters }).catch(() => []) : [];
  if (letters !== search.value) return;
  search.list.replaceChildren(...words.map(({ word, lang }) => new Option(lang === "eng" ? "" : lang, word)));
});
addEventListener("keydown", (event) => {
  if (event.key !== "/" || isTyping(event)) return;
  event.preventDefault();
  search.select();
});

const menu = document.getElementById("schemes");
addEventListener("keydown", (event) => {
  if (event.key !== "Escape" || !menu.open) return;
  menu.open = false;
  menu.firstElementChild.focus();
});
addEventListener("click", async (event) => {
  menu.open &&= menu.contains(event.target);
  const button = event.target.closest("[data-copy]");
  if (!button) return;
  getSelection().selectAllChildren(button.previousElementSibling);
  // A page that is reached by plain HTTP from another machine may not use the clipboard.
  const copied = await navigator.clipboard?.writeText(button.previousElementSibling.textContent).then(() => true, () => false);
  button.dataset.copy ||= button.textContent;
  button.setAttribute("aria-live", "polite");
  button.textContent = copied ? "Copied ✓" : "Selected: press Ctrl-C";
  setTimeout(() => { button.textContent = button.dataset.copy; }, 2000);
});

for (const select of document.querySelectorAll("[data-live] select")) select.onchange = () => select.form.submit();
// After Back, a browser refills the controls with what was chosen next. They must show this page's filters.
addEventListener("pageshow", () => setTimeout(() => {
  for (const form of document.querySelectorAll("[data-live]")) form.reset();
}));

const isInBrowser = window !== top;
document.getElementById("to-browser").hidden = isInBrowser;
document.getElementById("to-window").hidden = !isInBrowser;
