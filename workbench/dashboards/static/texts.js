// Highlights the words that were searched for, in a list of texts or in one text.
const searched = document.querySelector("[data-sought]");
if (searched) markHits([...searched.querySelectorAll(".quoted, .text")], fold(searched.dataset.sought).split(/\s+/), true);
