// For the browser tests: lists the texts that are clipped, run out of their control or the window, or lie on each other.
() => {
  const SLACK = 1;
  const layer = document.querySelector("dialog[open]") ?? document.body;
  const lines = [];
  const walker = document.createTreeWalker(layer, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const { currentNode: text } = walker;
    const host = text.parentElement;
    if (!host?.checkVisibility({ visibilityProperty: true }) || host.closest(".unseen, .moves, textarea")) continue;
    const range = document.createRange();
    range.selectNode(text);
    // A line's box is taller than its letters, by as much as the font pleases.
    const margin = (box) => Math.max(0, box.height - 0.7 * Number.parseFloat(getComputedStyle(host).fontSize)) / 2;
    for (const box of range.getClientRects()) {
      const ink = new DOMRect(box.x, box.y + margin(box), box.width, box.height - 2 * margin(box));
      if (text.data.trim()) lines.push({ words: text.data.trim(), host, ink });
    }
  }

  const ancestors = (element) => (element ? [element, ...ancestors(element.parentElement)] : []);
  const isCutBy = (element, ink, scrolls) => {
    const { overflowX, display } = getComputedStyle(element);
    const encloses = overflowX !== "visible" || element.matches(".button, .card, label, .places a, nav a, .scores li");
    if (!encloses || display === "contents" || display === "inline") return false;
    const box = element.getBoundingClientRect();
    const across = ink.left < box.left - SLACK || ink.right > box.right + SLACK;
    return across || (!scrolls && (ink.top < box.top - SLACK || ink.bottom > box.bottom + SLACK));
  };
  const isCut = ({ host, ink }) => {
    let scrolls = false;
    return (
      ink.left < -SLACK ||
      ink.right > innerWidth + SLACK ||
      ancestors(host).some((element) => {
        scrolls ||= getComputedStyle(element).overflowY === "auto";
        return isCutBy(element, ink, scrolls);
      })
    );
  };
  const floats = ({ host }) => host.closest(".notice, .top nav");
  const overlap = ({ ink: a }, { ink: b }) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > SLACK &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > SLACK;

  const shown = lines.filter(({ host }) => ancestors(host).every((each) => getComputedStyle(each).clipPath === "none"));
  const faults = shown.flatMap((line, index) => [
    ...(isCut(line) ? [`${line.words} is cut off`] : []),
    ...shown
      .slice(0, index)
      .filter((other) => other.host !== line.host && floats(other) === floats(line) && overlap(line, other))
      .map((other) => `${line.words} lies on ${other.words}`),
  ]);
  return [...new Set(faults)];
};
