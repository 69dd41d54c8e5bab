import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";

const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 8000;

/** An image that tries again after a failure, until it has loaded. A browser by itself never does. */
export function Picture(props: JSX.IntrinsicElements["img"] & { src: string; alt: string }) {
  const [attempt, setAttempt] = useState(0);
  const [failed, setFailed] = useState(-1);
  useEffect(() => {
    if (failed !== attempt) return;
    const retry = () => setAttempt(attempt + 1);
    const timer = setTimeout(retry, Math.min(FIRST_RETRY_MS * 2 ** attempt, LONGEST_RETRY_MS));
    addEventListener("online", retry);
    return () => {
      clearTimeout(timer);
      removeEventListener("online", retry);
    };
  }, [attempt, failed]);
  return <img key={`${props.src} ${attempt}`} draggable={false} {...props} onError={() => setFailed(attempt)} />;
}
