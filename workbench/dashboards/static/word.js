// The Word view: lists of relations that open level by level, and a graph that grows on a click.
import { address, ask } from "./site.js";

const isNarrow = innerWidth < 700;
const NEIGHBOURS_AT_ONCE = isNarrow ? 8 : 24;
const MARGIN = 20;

const list = document.getElementById("senses");
const current = list.querySelector("[aria-current]");
if (current) list.scrollTop = current.offsetTop - (list.clientHeight - current.offsetHeight) / 2;

addEventListener("toggle", async ({ target: details }) => {
  if (!details.open || !details.dataset.part) return;
  const part = new URL(details.dataset.part, location);
  const level = document.createElement("div");
  try {
    level.innerHTML = await ask(part.pathname, Object.fromEntries(part.searchParams));
    delete details.dataset.part;
  } catch (error) {
    level.textContent = error.message;
  }
  details.querySelector(":scope > div")?.remove();
  details.append(level);
}, true);

const container = document.getElementById("graph");
if (container) drawGraph(JSON.parse(container.dataset.graph));

function drawGraph({ colours, ...first }) {
  const note = document.getElementById("graph-note");
  const colour = (name) => getComputedStyle(document.body).getPropertyValue(`--${name}`).trim();
  const halo = () => ({ "text-outline-color": colour("paper"), "text-outline-width": 2, "font-family": getComputedStyle(document.body).fontFamily });
  const style = () => [
    { selector: "node", style: {
      label: "data(id)", "background-color": (node) => colours[node.data("label")] ?? "#8c8c8c", width: 18, height: 18,
      "font-size": 12, color: colour("ink"), "text-valign": "bottom", "text-margin-y": 4, ...halo(),
    } },
    { selector: "node.above", style: { "text-valign": "top", "text-margin-y": -4 } },
    { selector: "node.grown", style: { width: 28, height: 28, "font-weight": "bold", "border-width": 2, "border-color": colour("ink") } },
    { selector: "edge", style: {
      label: "data(relation)", width: 1.5, "line-color": colour("faint"), "line-opacity": 0.6, "font-size": 11,
      "curve-style": "bezier", "target-arrow-shape": "triangle", "target-arrow-color": colour("faint"), "arrow-scale": 1.2,
      color: colour("faint"), "text-rotation": "autorotate", ...halo(),
    } },
    { selector: "edge[?cut]", style: { "line-style": "dashed", "line-color": "#cc79a7", "target-arrow-color": "#cc79a7", "line-opacity": 1 } },
  ];
  // The picture grows instead of zooming, so names stay legible and the wheel scrolls the page.
  const graph = cytoscape({ container, style: style(), userZoomingEnabled: false, userPanningEnabled: false, boxSelectionEnabled: false });
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => graph.style(style()));

  function arrange(centre) {
    const heightOnScreen = () => container.getBoundingClientRect().top + centre.renderedPosition().y;
    const before = heightOnScreen();
    const isFirst = graph.nodes(".grown").length === 1 && graph.nodes().length <= NEIGHBOURS_AT_ONCE + 1;
    const radius = Math.max(150, 11 * graph.nodes().length);
    const others = graph.nodes().not(centre);
    const onEllipse = (node) => {
      if (node.same(centre)) return { x: 0, y: 0 };
      const angle = 2 * Math.PI * (others.indexOf(node) + 0.1) / others.length;
      return { x: (isNarrow ? 0.7 : 1.5) * radius * Math.cos(angle), y: radius * Math.sin(angle) };
    };
    graph.layout(isFirst
      ? { name: "preset", positions: onEllipse, fit: false }
      : { name: "cose", animate: false, fit: false, idealEdgeLength: 150, nodeRepulsion: 200000, nodeDimensionsIncludeLabels: true },
    ).run();
    // A name goes on the side where it hides no arrow.
    graph.nodes().forEach((node) => { node.toggleClass("above", node.neighborhood("node").every((other) => other.position("y") > node.position("y"))); });
    const { x1, y1, w, h } = graph.elements().boundingBox();
    Object.assign(container.style, { width: `${w + 2 * MARGIN}px`, height: `${h + 2 * MARGIN}px` });
    graph.resize().pan({ x: MARGIN - x1, y: MARGIN - y1 });
    container.parentElement.scrollLeft = centre.renderedPosition().x - container.parentElement.clientWidth / 2;
    if (!isFirst) scrollBy(0, heightOnScreen() - before);
  }

  async function grow(centre) {
    const rows = await ask("/parts/neighbours", { synset: centre.id() });
    const waiting = () => rows.filter(({ name }) => name !== centre.id() && centre.edgesWith(graph.$id(name)).empty());
    const { x, y } = centre.position();
    waiting().slice(0, NEIGHBOURS_AT_ONCE).forEach(({ name, label, definition, relation, outgoing }, turn) => {
      if (graph.$id(name).empty()) graph.add({ data: { id: name, label, definition }, position: { x: x + 90 * Math.cos(turn), y: y + 90 * Math.sin(turn) } });
      const [source, target] = outgoing ? [centre.id(), name] : [name, centre.id()];
      if (centre.edgesWith(graph.$id(name)).empty()) graph.add({ data: { source, target, relation, cut: label !== centre.data("label") } });
    });
    arrange(centre.addClass("grown"));
    const link = Object.assign(document.createElement("a"), { href: address("/word", { synset: centre.id() }), textContent: centre.id() });
    note.replaceChildren(link, `: ${centre.data("definition")}. `);
    if (waiting().length) {
      note.append(Object.assign(document.createElement("button"), { textContent: `Show more (${waiting().length} left)`, onclick: () => tryToGrow(centre) }));
    }
    container.dataset.nodes = graph.nodes().length;
  }

  const tryToGrow = (node) => grow(node).catch((error) => { note.textContent = error.message; });
  // Cytoscape remembers where it is on the screen, and would miss clicks after the page has moved.
  container.addEventListener("pointerdown", () => graph.resize(), true);
  graph.on("tap", "node", (event) => tryToGrow(event.target));
  graph.on("mouseover mouseout", "node", ({ type, target }) => {
    container.title = type === "mouseover" ? target.data("definition") : "";
  });
  tryToGrow(graph.add({ data: { id: first.name, ...first }, position: { x: 0, y: 0 } }));
}
