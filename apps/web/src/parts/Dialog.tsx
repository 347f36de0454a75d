import { t } from "@fisherkit/core/messages";
import { type ReactNode, useEffect, useEffectEvent, useId, useRef, useState } from "react";

export function Dialog({
  title,
  onClose,
  children,
}: {
  title: string;
  onClose(): void;
  children: ReactNode;
}): ReactNode {
  const id = useId();
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    dialog.current?.showModal();
    return () => opener?.focus({ preventScroll: true });
  }, []);
  // The heading takes the focus, so that typing or pasting lands in no field by accident.
  return (
    <dialog ref={dialog} aria-labelledby={id} onClose={onClose}>
      <h2 id={id} tabIndex={-1}>
        {title}
      </h2>
      {children}
    </dialog>
  );
}

interface FooterProps<Result> {
  readonly action: string;
  readonly isDisabled?: boolean;
  /** Whether the newest choices are still being read. */
  readonly isWaiting: boolean;
  /** Absent if they were refused. */
  readonly result: Result | undefined;
  onAct(result: Result): void;
  onCancel(): void;
  /** The refusal, which stays in view however long the dialog is. */
  readonly children: ReactNode;
}

/** A click on the action counts also while the last choice is still being read. It then waits for that. */
export function DialogFooter<Result>(props: FooterProps<Result>): ReactNode {
  const { action, isDisabled, isWaiting, result, onAct, onCancel, children } = props;
  const footer = useRef<HTMLElement>(null);
  const [isAsked, setAsked] = useState(false);
  const answer = useEffectEvent(() => {
    setAsked(false);
    const obstacle = footer.current
      ?.closest("dialog")
      ?.querySelector<HTMLElement>('[aria-invalid="true"], .alert');
    if (obstacle) obstacle.focus();
    else if (result !== undefined) onAct(result);
  });
  useEffect(() => {
    if (isAsked && !isWaiting) answer();
  }, [isAsked, isWaiting]);
  return (
    <footer ref={footer} aria-busy={isWaiting}>
      {children}
      <div className="buttons">
        {isWaiting && <progress aria-label={t("web.reading", "Reading")} />}
        <span className="spacer" />
        <button type="button" onClick={onCancel}>
          {t("web.cancel", "Cancel")}
        </button>
        <button type="button" className="primary" disabled={isDisabled} onClick={() => setAsked(true)}>
          {action}
        </button>
      </div>
    </footer>
  );
}
