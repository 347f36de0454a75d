import { useEffect, useRef, useState } from "react";
import type { Analysis } from "../engine/types.ts";
import { isPressed } from "../state/history.ts";

const INTERVAL_MS = 400;

/** While a point or a slider is dragged, the plane gets every frame and the views only a few, or none if out of sight. */
export function useThrottled(analysis: Analysis, element: React.RefObject<HTMLElement | null>): Analysis {
  const [shown, setShown] = useState(analysis);
  const lastAt = useRef(0);
  const isInSight = useRef(true);
  useEffect(() => {
    const watch = ([entry]: IntersectionObserverEntry[]): void => {
      isInSight.current = entry.isIntersecting;
    };
    const observer = new IntersectionObserver(watch, { rootMargin: "0px 0px -150px" });
    observer.observe(element.current as HTMLElement);
    return () => observer.disconnect();
  }, [element]);
  useEffect(() => {
    const show = (): void => {
      lastAt.current = performance.now();
      setShown(analysis);
    };
    if (!isPressed()) return show();
    const timer = setTimeout(
      show,
      isInSight.current ? lastAt.current + INTERVAL_MS - performance.now() : INTERVAL_MS,
    );
    return () => clearTimeout(timer);
  }, [analysis]);
  return shown;
}
