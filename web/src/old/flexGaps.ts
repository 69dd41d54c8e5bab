// Before version 84, Chromium works a flex box's `gap` out and then ignores it. Margins take its place.

type Gap = [item: Element, side: "top" | "right" | "bottom" | "left", pixels: number];

function hasFlexGaps(): boolean {
  const box = document.body.appendChild(document.createElement("div"));
  Object.assign(box.style, { display: "flex", flexDirection: "column", gap: "1px" });
  box.append(document.createElement("div"), document.createElement("div"));
  const height = box.scrollHeight;
  box.remove();
  return height > 0;
}

function isItem(node: Node): boolean {
  if (!(node instanceof Element)) return Boolean(node.textContent?.trim());
  const { display, position } = getComputedStyle(node);
  return display !== "none" && position !== "absolute" && position !== "fixed";
}

function* betweenItems(box: Element): Generator<Gap> {
  const { flexDirection, rowGap, columnGap } = getComputedStyle(box);
  const isColumn = flexDirection.startsWith("column");
  const gap = parseFloat(isColumn ? rowGap : columnGap);
  const items = gap ? [...box.childNodes].filter(isItem) : [];
  for (const [index, item] of items.entries()) {
    if (!(item instanceof Element)) continue;
    if (index < items.length - 1) yield [item, isColumn ? "bottom" : "right", gap];
    // Bare text can have no margin of its own.
    if (items[index - 1] instanceof Text) yield [item, isColumn ? "top" : "left", gap];
  }
}

function* betweenLines(box: Element): Generator<Gap> {
  const { flexFlow, rowGap } = getComputedStyle(box);
  const items = flexFlow === "row wrap" && parseFloat(rowGap) ? [...box.children].filter(isItem) : [];
  const firstLineEnds = (items[0]?.getBoundingClientRect().bottom ?? 0) - 1;
  for (const item of items)
    if (item.getBoundingClientRect().top > firstLineEnds) yield [item, "top", parseFloat(rowGap)];
}

/** Returns what takes them away again. A margin of `auto` stays. */
function addMargins(gaps: Gap[]): () => void {
  const changes = gaps.map(([item, side, pixels]) => {
    const [name, { style }] = [`margin-${side}`, item as HTMLElement];
    const own = String(item.computedStyleMap().get(name));
    return { style, name, was: style.getPropertyValue(name), is: own === "auto" ? own : `calc(${own} + ${pixels}px)` };
  });
  for (const { style, name, is } of changes) style.setProperty(name, is);
  return () => changes.forEach(({ style, name, was }) => style.setProperty(name, was));
}

export function mendFlexGaps(): void {
  if (hasFlexGaps()) return;
  let undo: (() => void)[] = [];
  const mend = () => {
    undo.reverse().forEach((each) => each());
    const boxes = [...document.body.querySelectorAll("*")].filter((box) =>
      getComputedStyle(box).display.endsWith("flex"),
    );
    undo = [betweenItems, betweenLines].map((gapsOf) => addMargins(boxes.flatMap((box) => [...gapsOf(box)])));
  };
  const attributeFilter = ["class", "open", "hidden", "data-tv"];
  new MutationObserver(mend).observe(document.documentElement, { subtree: true, childList: true, attributeFilter });
  addEventListener("resize", mend);
}
