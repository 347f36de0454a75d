// A click must reach what it was aimed at, although the page changes under the pointer.

/** What waits for the end of the click that is under way. */
let waiting: (() => void)[] | undefined;

/** A field is left as the mouse goes down. If the page changed then, the mouse would come up on something else. */
export function afterPress(work: () => void): void {
  if (waiting) waiting.push(work);
  else work();
}

const isWithin = ({ target }: Event, selector: string): boolean =>
  target instanceof Element && target.closest(selector) !== null;

export function guardClicks(): void {
  const release = (): void => {
    const due = waiting ?? [];
    waiting = undefined;
    for (const work of due) work();
  };
  const hold = (event: MouseEvent): void => {
    release();
    // Lists, sliders and figures act as the mouse goes down, so they need the field's value at once.
    if (event.button === 0 && isWithin(event, "button, summary, label, input:not([type=range])"))
      waiting = [];
  };
  addEventListener("mousedown", hold, true);
  addEventListener("mouseup", release, true);
  addEventListener("blur", release);

  // The second half of a double click would repeat the first, or hit whatever has moved into its place.
  let wasButton = false;
  const countOnce = (event: MouseEvent): void => {
    if (event.detail < 2) wasButton = isWithin(event, "button:not([data-repeats])");
    else if (wasButton) {
      event.preventDefault();
      event.stopPropagation();
    }
  };
  addEventListener("click", countOnce, true);
}
