// Search, the filter by orientation, and paging. Without scripts the page shows every text.
{
  const PAGE_LENGTH = 25;
  const FEW = 3;
  const form = document.getElementById("controls");
  const articles = [...document.querySelectorAll(".document")];
  const timelines = document.querySelectorAll(".timeline");
  if (articles.length > FEW) for (const timeline of timelines) timeline.open = false;

  // The writer's words and the table's cells are searched, and nothing that the page adds.
  const searchedIn = (article) => [...article.querySelectorAll("h2, dd, .text")];
  const searched = articles.map((article) => fold(searchedIn(article).map((part) => part.textContent).join(" ")));
  let first = 0;

  const show = () => {
    const asked = new FormData(form);
    const words = fold(asked.get("words")).split(/\s+/);
    const orientations = asked.getAll("orientation");
    let found = 0;
    articles.forEach((article, index) => {
      article.hidden = !words.every((word) => searched[index].includes(word))
        || (orientations.length > 0 && !orientations.includes(article.dataset.orientation));
      if (article.hidden) return;
      article.classList.toggle("off-page", found < first || found >= first + PAGE_LENGTH);
      found += 1;
    });
    markHits([...document.querySelectorAll(".document:not([hidden], .off-page)")].flatMap(searchedIn), words);
    const last = Math.min(first + PAGE_LENGTH, found);
    form.shown.value = found ? `${first + 1}–${last} of ${found.toLocaleString("en")}` : "No text matches";
    form.previous.disabled = first === 0;
    form.next.disabled = last === found;
  };
  const turnTo = (start) => { first = start; show(); scrollTo(0, 0); };

  if (form) {
    form.onsubmit = (event) => event.preventDefault();
    form.oninput = () => turnTo(0);
    form.previous.onclick = () => turnTo(first - PAGE_LENGTH);
    form.next.onclick = () => turnTo(first + PAGE_LENGTH);
    show();
    // After Back, the browser refills the form only once the page has loaded.
    addEventListener("pageshow", () => setTimeout(show));
  }

  let closed = [];
  addEventListener("beforeprint", () => {
    closed = [...document.querySelectorAll("#left-out, .timeline")].filter((details) => !details.open);
    for (const details of closed) details.open = true;
  });
  addEventListener("afterprint", () => { for (const details of closed) details.open = false; });
}
