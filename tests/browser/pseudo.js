// A pseudo-language, and the search for text that it cuts off or doesn't reach. It runs in the page before the client.
// Each vowel becomes two accented ones, so a sentence grows by a third and a plain vowel gives untranslated text away.
window.pseudo = (() => {
  const VOWELS = { a: "àá", e: "èé", i: "ìí", o: "òó", u: "ùú" };
  const stretch = (text) =>
    text.replace(
      /[aeiou]/gi,
      (vowel) => VOWELS[vowel] ?? VOWELS[vowel.toLowerCase()].replace(/./, (c) => c.toUpperCase()),
    );
  const each = (object, change) =>
    Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value, key)]));
  const message = (pieces) =>
    pieces.map((piece) => {
      if (typeof piece === "string") return stretch(piece);
      return piece[2] ? [piece[0], piece[1], each(piece[2], message)] : piece;
    });
  const catalogue = (messages) => each(messages, (pieces, key) => (key === "app.direction" ? pieces : message(pieces)));
  const deck = (cards) => new Proxy(cards, { get: (_, id) => each({ description: "A card", ...cards[id] }, stretch) });

  // The browser would word lists and dates in the reader's language too.
  Intl.ListFormat.prototype.format = function (items) {
    return this.formatToParts(items)
      .map(({ type, value }) => (type === "literal" ? stretch(value) : value))
      .join("");
  };
  Object.defineProperty(Intl.DateTimeFormat.prototype, "format", {
    value(date) {
      return stretch(
        this.formatToParts(date)
          .map(({ value }) => value)
          .join(""),
      );
    },
  });

  const SLACK = 2;
  const UNSEEN = ".sr-only, .announcer, option, textarea, noscript";
  // These are the same in every language, or say which they are in.
  const VERBATIM = "code, .address, .table-code strong, body [lang]";
  const SPOKEN = ["aria-label", "alt", "title", "placeholder"];
  const named = (element) => [element.localName, ...element.classList].join(".");

  function* textNodes(root) {
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) if (walker.currentNode.data.trim()) yield walker.currentNode;
  }

  /** A line's box is taller than its letters, which is no fault. */
  function inkOf(node) {
    const range = new Range();
    range.selectNode(node);
    const lines = [...range.getClientRects()].filter(({ width }) => width > SLACK);
    return lines.map(({ left, right, top, bottom, height }) => ({
      left,
      right,
      top: top + height / 4,
      bottom: bottom - height / 4,
    }));
  }

  /** The nearest box that the text is cut by, or sticks out of although the box can be seen. */
  function outgrown(node, lines) {
    let isScrolled = false;
    for (let box = node.parentElement; box !== document.body; box = box.parentElement) {
      const style = getComputedStyle(box);
      if (["inline", "contents"].includes(style.display)) continue;
      isScrolled ||= /auto|scroll/.test(style.overflowY);
      const { left, right, top, bottom } = box.getBoundingClientRect();
      const isOut = (line) =>
        Math.max(left - line.left, line.right - right, ...(isScrolled ? [] : [top - line.top, line.bottom - bottom])) >
        SLACK;
      const isDrawn =
        style.backgroundColor !== "rgba(0, 0, 0, 0)" ||
        style.backgroundImage !== "none" ||
        style.borderLeftStyle !== "none";
      if ((isDrawn || style.overflowX !== "visible") && lines.some(isOut)) return box;
      // A badge or a caption may be hung on a box's edge on purpose.
      if (style.position === "absolute" || style.position === "fixed") return;
    }
  }

  /** Text that lies over other text is in a layer of its own if that is meant. */
  function layerOf(element) {
    const isLayer = element === document.body || /fixed|sticky/.test(getComputedStyle(element).position);
    return isLayer || /auto|scroll/.test(getComputedStyle(element).overflowY)
      ? element
      : layerOf(element.parentElement);
  }

  const overlap = (a, b) =>
    Math.min(
      Math.min(a.right, b.right) - Math.max(a.left, b.left),
      Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top),
    ) > SLACK;

  function* cutText(root) {
    const earlier = [];
    for (const node of textNodes(root)) {
      const element = node.parentElement;
      if (element.closest(UNSEEN) || !element.checkVisibility({ visibilityProperty: true, opacityProperty: true }))
        continue;
      // Only a screen reader is meant to find it.
      if (!element.offsetWidth && !element.offsetHeight && element instanceof HTMLElement) continue;
      // A person's name may end in an ellipsis.
      if (element.closest(".name")) continue;
      const [lines, layer, text] = [inkOf(node), layerOf(element), `“${node.data}” in ${named(element)}`];
      const box = outgrown(node, lines);
      if (box) yield `${text} doesn't fit ${named(box)}`;
      else if (lines.some(({ left, right }) => left < -SLACK || right > innerWidth + SLACK))
        yield `${text} is off the screen`;
      const under = earlier.find(
        (other) => other.layer === layer && other.lines.some((a) => lines.some((b) => overlap(a, b))),
      );
      if (under) yield `${text} lies over ${under.text}`;
      earlier.push({ lines, layer, text });
    }
  }

  function* cutFields(root) {
    const pen = document.createElement("canvas").getContext("2d");
    for (const field of root.querySelectorAll("select, input[placeholder]")) {
      const { paddingLeft, paddingRight } = getComputedStyle(field);
      const { fontWeight, fontSize, fontFamily } = getComputedStyle(field, field.placeholder && "::placeholder");
      const text = field.placeholder ?? field.selectedOptions[0]?.text ?? "";
      pen.font = `${fontWeight} ${fontSize} ${fontFamily}`;
      const room = field.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight);
      if (field.checkVisibility() && pen.measureText(text).width > room + SLACK)
        yield `“${text}” doesn't fit ${named(field)}`;
    }
  }

  function* untranslated(root, known) {
    const spoken = [...root.querySelectorAll("*")].flatMap((element) =>
      SPOKEN.map((name) => [element, element.getAttribute(name)]),
    );
    const written = [...textNodes(root)].map((node) => [node.parentElement, node.data]);
    for (const [element, text] of [...written, ...spoken, [document.head, document.title]]) {
      if (!text || element.closest(`${VERBATIM}, noscript`)) continue;
      const words = (text.toLowerCase().match(/[\p{L}\d]+/gu) ?? []).filter(
        (word) => /[aeiou]/.test(word) && !known.includes(word),
      );
      // Hours are in Roman numerals.
      if (words.some((word) => !/^[ivx]+$/.test(word)))
        yield `“${text}” in ${named(element)} is not from the catalogue`;
    }
  }

  /** `known` are the players' own words, in lower case. */
  async function faults(known) {
    await document.fonts.ready;
    await new Promise(requestAnimationFrame);
    await Promise.allSettled(
      document
        .getAnimations()
        .filter((each) => each.effect.getComputedTiming().endTime < 3000)
        .map((each) => each.finished),
    );
    const root = [...document.querySelectorAll("dialog[open]")].pop() ?? document.body;
    const scrollers = [document.documentElement, ...document.querySelectorAll("dialog[open]")];
    const sideways = scrollers
      .filter((box) => box.scrollWidth > box.clientWidth)
      .map((box) => `${named(box)} scrolls sideways`);
    return [...sideways, ...cutText(root), ...cutFields(root), ...untranslated(root, known)];
  }

  return { stretch, catalogue, deck, faults };
})();
