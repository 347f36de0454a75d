import { shorten } from "@fisherkit/report";
import type { ReactNode } from "react";
import type { Preview, Upload } from "../engine/types.ts";
import { Select } from "../parts/fields.tsx";
import { keyed, Scroller } from "../parts/Table.tsx";
import { changeDraft } from "./draft.ts";

type Role = Preview["columns"][number]["role"];

const ROLES: readonly [Role, string][] = [
  ["feature", "feature"],
  ["label", "label"],
  ["unused", "left out"],
];

export function PreviewTable({
  preview: { columns, rows },
  draft: { options, files },
}: {
  preview: Preview;
  draft: Upload;
}): ReactNode {
  const setRole = (name: string, role: Role): void => {
    const was = columns.find((column) => column.name === name)?.role;
    const label = role === "label" ? name : options.label === name ? undefined : options.label;
    const used = columns
      .filter((column) => (column.name === name ? role : column.role) === "feature")
      .map((column) => column.name);
    const ignore = [
      ...(options.ignore ?? []).filter((other) => other !== name),
      ...(role === "unused" ? [name] : []),
    ];
    // Only naming the features can bring in a column that would otherwise be left out.
    const features =
      options.features || (role === "feature" && (was === "label" || !options.ignore?.includes(name)))
        ? used
        : undefined;
    changeDraft({
      options: { ...options, label, features, ignore: features || ignore.length === 0 ? undefined : ignore },
      files: role === "label" ? files.map((file) => ({ ...file, label: "" })) : files,
    });
  };
  const shown = columns.slice(0, rows[0]?.length);
  return (
    <>
      <Scroller label="The first rows">
        <table className="preview">
          <thead>
            <tr>
              {shown.map(({ name, role }) => (
                <th key={name} scope="col" className={role}>
                  {shorten(name, 24)}
                  <Select
                    label={`Use of ${name}`}
                    hideLabel
                    value={role}
                    choices={ROLES}
                    onChange={(next) => setRole(name, next)}
                  />
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {keyed(rows).map(({ item: cells, key }) => (
              <tr key={key}>
                {shown.map(({ name, role }, j) => (
                  <td key={name} className={role}>
                    {shorten(cells[j], 24)}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </Scroller>
      {shown.length < columns.length && (
        <p className="hint">
          These are the first {shown.length} of {columns.length} columns.
        </p>
      )}
    </>
  );
}
