// Runs before Browser, which reads its first command and its style from storage.
{
  const setFirstCommand = (initCmd) => {
    const settings = JSON.parse(localStorage.getItem("neo4j.settings") || "{}");
    localStorage.setItem("neo4j.settings", JSON.stringify({ ...settings, initCmd }));
  };
  // By default a server lets Browser load guides from localhost, and not from its number.
  if (["127.0.0.1", "[::1]"].includes(location.hostname)) location.hostname = "localhost";
  const here = document.currentScript.src;
  setFirstCommand(`:guide ${new URL("guide.html", here)}`);
  // Browser runs one first command only, so we follow the guide's link to the dashboards for it.
  let isFirst = true;
  new MutationObserver(() => {
    const password = document.querySelector("input[data-testid=password]");
    if (password && !document.getElementById("tempocut-password")) {
      password.after(Object.assign(document.createElement("p"), {
        id: "tempocut-password",
        innerHTML: "For tempocut's local server, run <code>tempocut server password</code> in a terminal to see it.",
      }));
    }
    const link = document.querySelector("a[play-topic=dashboards]");
    if (!link) return;
    link.setAttribute("play-topic", new URL("dashboards.html", here));
    if (isFirst) setTimeout(() => link.click());
    isFirst = false;
  }).observe(document, { childList: true, subtree: true });
  localStorage.setItem("neo4j.grass", JSON.stringify({% include "style.grass" %}));
  document.head.append(Object.assign(document.createElement("link"), { rel: "stylesheet", href: new URL("guide.css", here) }));
  // Another Neo4j may have this port next, and would not find our guide.
  addEventListener("pagehide", () => setFirstCommand(undefined));
}
