/** Return a text in lower case and without accents, as searches compare it. */
function fold(text) {
  return text.normalize("NFKD").replace(/\p{M}/gu, "").replaceAll("’", "'").toLowerCase().replaceAll("ς", "σ");
}

/** Highlight the folded words in the elements: anywhere, or only where a word starts with them. */
function markHits(elements, words, atStarts = false) {
  const sought = words.filter(Boolean);
  const hits = new Set();
  for (const element of sought.length ? elements : []) {
    let folded = "";
    const places = [];
    const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      const node = walker.currentNode;
      if (node.parentElement.closest(".link-card")) continue;
      for (const { 0: letter, index } of node.data.matchAll(/./gsu)) {
        folded += fold(letter);
        while (places.length < folded.length) places.push([node, index, index + letter.length]);
      }
    }
    for (const word of sought) {
      for (let at = folded.indexOf(word); at >= 0; at = folded.indexOf(word, at + word.length)) {
        if (atStarts && /[\p{L}\p{N}]/u.test(folded[at - 1] ?? "")) continue;
        const [[startContainer, startOffset], [endContainer, , endOffset]] = [places[at], places[at + word.length - 1]];
        hits.add(new StaticRange({ startContainer, startOffset, endContainer, endOffset }));
      }
    }
  }
  if (!CSS.highlights) return;
  CSS.highlights.set("hit", new Highlight());
  for (const hit of hits) CSS.highlights.get("hit").add(hit);
}

// Choosing an event or a time shows its links beside it, and outlines their other ends.
{
  const MARK = ".text [role=button]";
  const card = Object.assign(document.createElement("aside"), { className: "link-card", title: "" });
  card.setAttribute("aria-live", "polite");
  const targetOf = (link) => document.getElementById(decodeURIComponent(link.hash.slice(1)));

  const choose = (mark) => {
    for (const old of document.querySelectorAll(".chosen, .tied")) old.classList.remove("chosen", "tied");
    card.remove();
    const article = mark?.closest(".document");
    const links = article?.querySelector(`[data-of="${CSS.escape(mark.id)}"]`);
    if (!links) return;
    card.replaceChildren(links.cloneNode(true));
    const heading = card.querySelector("b");
    heading.replaceChildren(heading.textContent);
    for (const link of card.querySelectorAll("li a")) targetOf(link).classList.add("tied");
    const row = article.querySelector(`.row[data-marks~="${CSS.escape(mark.id)}"]`);
    if (row) {
      row.id ||= `${mark.id}-row`;
      card.append(Object.assign(document.createElement("a"), { href: `#${row.id}`, textContent: "On the timeline ↓" }));
    }
    mark.classList.add("chosen");
    // Next in the page, so that Tab goes from the mark into its card.
    mark.after(card);
    const { left, bottom } = mark.getBoundingClientRect();
    card.style.left = "0";
    card.style.left = `${Math.max(8, Math.min(left, document.body.offsetLeft + document.body.clientWidth - card.offsetWidth - 8))}px`;
    card.style.top = `${scrollY + bottom + 8}px`;
  };

  addEventListener("click", (event) => {
    const link = event.target.closest(".document a[href^='#']");
    if (!link) return card.contains(event.target) || choose(event.target.closest(MARK));
    event.preventDefault();
    const target = targetOf(link);
    const folded = target.closest("details");
    if (folded) folded.open = true;
    const { top, bottom } = target.getBoundingClientRect();
    // A far jump goes into the history, so that Back returns from it.
    if (top < 60 || bottom > innerHeight) {
      location.hash = link.hash;
      target.scrollIntoView();
    }
    target.focus({ preventScroll: true });
    choose(target.closest(MARK));
  });
  addEventListener("keydown", (event) => {
    if (event.key === "Escape") {
      if (card.contains(document.activeElement)) document.querySelector(".chosen").focus();
      choose(null);
    }
    if ((event.key === "Enter" || event.key === " ") && event.target.matches(MARK)) {
      event.preventDefault();
      choose(event.target);
    }
  });
}
