// Nothing may move under a finger. So a box whose words change has a fixed size, and the class
// `fits`: its text shrinks where it would otherwise grow.

/** Past this, smaller text helps nobody. */
const SMALLEST = 0.55;

/** @param {Element} box */
const overflows = (box) => box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1;

/** A text that is too long even at its smallest breaks its words, and scrolls. */
export function fitTexts() {
  for (const box of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(".fits"))) {
    box.style.removeProperty("--shrink");
    box.removeAttribute("data-crowded");
    for (let scale = 0.95; scale > SMALLEST && overflows(box); scale -= 0.05) {
      box.style.setProperty("--shrink", String(scale));
    }
    box.toggleAttribute("data-crowded", overflows(box));
  }
}

/**
 * Does `act`, and scrolls so that `anchor` stays where it is, though what is above it may change.
 * @param {Element} anchor
 * @param {() => void} act
 */
export function holdingStill(anchor, act) {
  const before = anchor.getBoundingClientRect().top;
  act();
  scrollBy(0, anchor.getBoundingClientRect().top - before);
}
