import type { Canvas, Figure } from "@fisherkit/report/figures";
import { type HTMLAttributes, type ReactNode, useLayoutEffect, useMemo, useRef, useState } from "react";
import { usePalette } from "./swatches.tsx";

/** The page's text size that figures are drawn for. On a projector both grow together. */
const USUAL_TEXT = 14.5;

/** A figure drawn at the width of the element that gets `box`. */
export function useFigure<F extends Figure>(
  draw: (canvas: Canvas) => F | undefined,
): { box: React.RefObject<HTMLElement | null>; figure?: F; zoom: number } {
  const box = useRef<HTMLElement>(null);
  const [{ width, zoom }, setSize] = useState({ width: 0, zoom: 1 });
  useLayoutEffect(() => {
    const element = box.current as HTMLElement;
    const measure = (): void => {
      const zoom = Math.max(1, Number.parseFloat(getComputedStyle(element).fontSize) / USUAL_TEXT);
      const width = Math.floor(element.clientWidth / zoom);
      setSize((size) => (size.width === width && size.zoom === zoom ? size : { width, zoom }));
    };
    measure();
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  const classOrder = usePalette();
  const figure = useMemo(
    () => (width > 150 ? draw({ document, width, classOrder }) : undefined),
    [draw, width, classOrder],
  );
  return { box, figure, zoom };
}

interface FrameProps extends ReturnType<typeof useFigure> {
  readonly surface?: HTMLAttributes<HTMLDivElement> & { ref?: React.Ref<HTMLDivElement> };
  readonly showTitle?: boolean;
  /** Laid over the figure. */
  readonly children?: ReactNode;
}

export function FigureFrame({
  box,
  figure,
  zoom,
  surface,
  showTitle = true,
  children,
}: FrameProps): ReactNode {
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    figure?.svg.style.setProperty("width", `${Number(figure.svg.getAttribute("width")) * zoom}px`);
    holder.current?.replaceChildren(...(figure ? [figure.svg] : []));
  }, [figure, zoom]);
  return (
    <figure ref={box}>
      {showTitle && figure && <h3>{figure.title}</h3>}
      <div {...surface} className={`surface ${surface?.className ?? ""}`}>
        <div ref={holder} className="drawing" />
        {children}
      </div>
      {figure?.caption && <figcaption>{figure.caption}</figcaption>}
    </figure>
  );
}

export function FigureBox({
  draw,
  showTitle,
}: {
  draw(canvas: Canvas): Figure | undefined;
  showTitle?: boolean;
}): ReactNode {
  return <FigureFrame {...useFigure(draw)} showTitle={showTitle} />;
}
