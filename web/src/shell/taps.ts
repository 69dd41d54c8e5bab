const SAME_SPOT_PX = 24;

/** When the first tap of a pair changes the screen, the second must not press what has moved under the finger. */
export function ignoreStrayDoubleTaps(): void {
  let first: { pressed: Element | null; x: number; y: number } | undefined;
  const onClick = (event: MouseEvent) => {
    const pressed = event.target instanceof Element ? event.target.closest("button, a") : null;
    const { clientX: x, clientY: y } = event;
    const isSecond = first && event.detail > 1 && Math.hypot(x - first.x, y - first.y) < SAME_SPOT_PX;
    if (!isSecond) first = { pressed, x, y };
    else if (first?.pressed && pressed && pressed !== first.pressed) {
      event.preventDefault();
      event.stopPropagation();
    }
  };
  addEventListener("click", onClick, { capture: true });
}
