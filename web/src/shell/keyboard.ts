/** A change in height smaller than this is the browser's own toolbar. */
const SMALLEST_KEYBOARD = 120;

/**
 * iOS lays its keyboard over the page and pans what is left, where other phones shrink the page.
 * This tells the style sheets how much is hidden at each end, so that the prompt and the dock stay in sight.
 */
export function followKeyboard(): void {
  const viewport = window.visualViewport;
  if (!viewport) return;
  const root = document.documentElement;
  const update = () => {
    const hidden = root.clientHeight - viewport.height;
    const isOpen = hidden > SMALLEST_KEYBOARD && viewport.scale < 1.01;
    root.style.setProperty("--hidden-above", `${isOpen ? viewport.offsetTop : 0}px`);
    root.style.setProperty("--hidden-below", `${isOpen ? Math.max(0, hidden - viewport.offsetTop) : 0}px`);
  };
  viewport.addEventListener("resize", update);
  viewport.addEventListener("scroll", update);
}
