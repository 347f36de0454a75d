import type { MenuEntry } from "@fisherkit/methods";
import { type ReactNode, useRef, useState } from "react";

/** Methods to add. Unlike a select, it acts only on a click or Enter, and never on an arrow key. */
export function MethodMenu({
  label,
  items,
  onChoose,
}: {
  label: string;
  items: readonly MenuEntry[];
  onChoose(spec: string): void;
}): ReactNode {
  // The item with the focus, while the menu is open.
  const [current, setCurrent] = useState<number>();
  const opener = useRef<HTMLButtonElement>(null);
  const isOpen = current !== undefined;

  function close(): void {
    setCurrent(undefined);
    opener.current?.focus();
  }
  function answerKey(event: React.KeyboardEvent): void {
    const last = items.length - 1;
    const next = { ArrowDown: (current ?? last) + 1, ArrowUp: (current ?? 0) + last, Home: 0, End: last }[
      event.key
    ];
    if (next !== undefined) setCurrent(next % items.length);
    else if (event.key === "Escape" && isOpen) close();
    else return;
    event.preventDefault();
  }
  function leave({ currentTarget, relatedTarget }: React.FocusEvent): void {
    if (!currentTarget.contains(relatedTarget)) setCurrent(undefined);
  }

  return (
    <fieldset className="menu" onKeyDown={answerKey} onBlur={leave}>
      <button
        ref={opener}
        type="button"
        aria-haspopup="menu"
        aria-expanded={isOpen}
        onClick={() => setCurrent(isOpen ? undefined : 0)}
      >
        {label}
      </button>
      {isOpen && (
        // Safari gives a clicked button no focus, which would close the menu before the click ends.
        <div role="menu" aria-label={label} onMouseDown={(event) => event.preventDefault()}>
          {items.map(({ spec, title, description }, place) => (
            <button
              key={spec}
              ref={place === current ? focusOn : undefined}
              type="button"
              role="menuitem"
              tabIndex={place === current ? 0 : -1}
              title={description}
              onClick={() => {
                close();
                onChoose(spec);
              }}
            >
              {title}
            </button>
          ))}
        </div>
      )}
    </fieldset>
  );
}

function focusOn(element: HTMLElement | null): void {
  element?.focus();
}
