// For the browser tests: lists the texts that are too small, are clipped, run out of their control or the window, or lie
// on something else. Only the players' own `names` may end in an ellipsis.
(names) => {
  const SLACK = 1;
  const SMALLEST = 11;
  const layer = document.querySelector("dialog[open]") ?? document.body;
  const ancestors = (element) => (element ? [element, ...ancestors(element.parentElement)] : []);
  const isShown = (element) =>
    element.checkVisibility({ visibilityProperty: true }) &&
    ancestors(element).every((each) => getComputedStyle(each).clipPath === "none");

  /** The part of a box that the elements around it have not hidden or scrolled away. */
  const inView = (host, box) =>
    ancestors(host)
      .filter((each) => getComputedStyle(each).overflowX !== "visible")
      .map((each) => each.getBoundingClientRect())
      .reduce(intersection, box);
  const intersection = (a, b) => ({
    left: Math.max(a.left, b.left),
    right: Math.min(a.right, b.right),
    top: Math.max(a.top, b.top),
    bottom: Math.min(a.bottom, b.bottom),
  });

  // An article lays out only the cards that are in sight.
  document.querySelector(".article")?.setAttribute("data-laid-out", "");

  const lines = [];
  const walker = document.createTreeWalker(layer, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const { currentNode: text } = walker;
    const host = text.parentElement;
    const words = text.data.replace(/[\u2066-\u2069]/g, "").trim();
    if (!words || !isShown(host) || host.closest("textarea")) continue;
    const size = Math.min(
      ...[null, "::first-line"].map((part) => Number.parseFloat(getComputedStyle(host, part).fontSize)),
    );
    const range = document.createRange();
    range.selectNode(text);
    for (const box of range.getClientRects()) {
      // A line's box is taller than its letters, by as much as the font pleases.
      const margin = Math.max(0, box.height - 0.7 * size) / 2;
      const ink = new DOMRect(box.x, box.y + margin, box.width, box.height - 2 * margin);
      lines.push({ words, host, size, ink, seen: inView(host, ink) });
    }
  }
  const solids = [...layer.querySelectorAll(".board-front, .button, .card, .score-line li")]
    .filter(isShown)
    .map((solid) => ({
      words: `the ${solid.dataset.part ?? solid.getAttribute("class")}`,
      host: solid.closest(".board") ?? solid,
      seen: inView(solid, solid.getBoundingClientRect()),
    }));

  const isCut = ({ words, host, ink }) => {
    let [scrollsAcross, scrollsDown] = [false, false];
    return ancestors(host).some((element) => {
      const { overflowX, overflowY, display, textOverflow, paddingLeft, paddingRight } = getComputedStyle(element);
      const box = element.getBoundingClientRect();
      if (textOverflow === "ellipsis") {
        scrollsAcross ||= names.includes(words);
        const room = box.width - Number.parseFloat(paddingLeft) - Number.parseFloat(paddingRight);
        if (!scrollsAcross && ink.width > room + 0.1) return true;
      }
      scrollsAcross ||= overflowX === "auto" && element.matches(".home-games, .moves");
      scrollsDown ||= overflowY === "auto" || element === document.body;
      const encloses =
        overflowX !== "visible" || element.matches("html, .button, .card, .notice, label, nav a, .places a, li");
      if (!encloses || display === "contents" || display === "inline") return false;
      return (
        (!scrollsAcross && (ink.left < box.left - SLACK || ink.right > box.right + SLACK)) ||
        (!scrollsDown && (ink.top < box.top - SLACK || ink.bottom > box.bottom + SLACK))
      );
    });
  };
  const floats = ({ host }) => host.closest(".notice, .top nav");
  const collide = (one, other) => {
    const { left, right, top, bottom } = intersection(one.seen, other.seen);
    if (right - left <= SLACK || bottom - top <= SLACK || one.host === other.host) return false;
    // On a phone on its side, the Menu button stands in a corner that the card keeps free.
    if (one.host.matches(".card") && other.host.matches(".top .button")) return false;
    const holds = (outer, inner) => solids.includes(outer) && outer.host.contains(inner.host);
    // A notice hides whatever is under it, which must not be how the game ended.
    const meet = floats(one) === floats(other) || [one, other].some(({ host }) => host.closest(".verdict"));
    return meet && !holds(one, other) && !holds(other, one);
  };

  const things = [...solids, ...lines];
  return [
    ...new Set([
      ...lines.filter(({ size }) => size < SMALLEST).map(({ words, size }) => `${words} is only ${size} px`),
      ...lines.filter(isCut).map(({ words }) => `${words} is cut off`),
      ...things.flatMap((thing, index) =>
        things
          .slice(0, index)
          .filter((other) => collide(thing, other))
          .map((other) => `${thing.words} lies on ${other.words}`),
      ),
    ]),
  ];
};
