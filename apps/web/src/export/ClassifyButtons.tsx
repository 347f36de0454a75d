import { t } from "@fisherkit/core/messages";
import { type ReactNode, useState } from "react";
import { FileButton } from "../fields/choices.tsx";
import { pickedArrivals } from "../files/arrivals.ts";
import { ClassifyDialog } from "../files/ClassifyDialog.tsx";
import type { Arrival } from "../files/draft.ts";

export function ClassifyButtons({
  label,
  takesFolder,
  isSaved,
}: {
  label: string;
  takesFolder: boolean;
  isSaved: boolean;
}): ReactNode {
  const [arrivals, setArrivals] = useState<readonly Arrival[]>();
  const pick = (files: File[]): void => setArrivals(pickedArrivals(files));
  return (
    <>
      <FileButton label={label} takes="files" onFiles={pick} />
      {takesFolder && (
        <FileButton label={t("web.classify-folder", "Classify a folder")} takes="folder" onFiles={pick} />
      )}
      {arrivals && <ClassifyDialog {...{ arrivals, isSaved }} onClose={() => setArrivals(undefined)} />}
    </>
  );
}
