/** When the first tap of a pair changes the screen, the second must not press what has moved under the finger. */
export function ignoreStrayDoubleTaps(): void {
  let first: Element | null = null;
  const onClick = (event: MouseEvent) => {
    const pressed = event.target instanceof Element ? event.target.closest("button, a") : null;
    if (event.detail <= 1) first = pressed;
    else if (first && pressed && pressed !== first) {
      event.preventDefault();
      event.stopPropagation();
    }
  };
  addEventListener("click", onClick, { capture: true });
}
