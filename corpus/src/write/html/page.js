"use strict";
const why = document.getElementById("why");
const explain = (event) => {
  const syllable = event.target.closest("[data-why]");
  why.textContent = syllable ? `${syllable.innerText.trim()} — ${syllable.dataset.why}` : "";
};
document.addEventListener("focusin", explain);
document.addEventListener("click", explain);
document.addEventListener("keydown", (event) => {
  if (event.key === "Escape") why.textContent = "";
});
