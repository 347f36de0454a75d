// What each column is used for.
import type { ColumnRole } from "../engine/types.ts";
import type { Upload } from "../state/upload.ts";

/** The use that the user gave it. That stands whether or not the files can yet be read. */
export function chosenRole({ options, included, files }: Upload, name: string): ColumnRole | undefined {
  if (options.label === name && !files.some(({ role }) => role === "labels")) return "label";
  if (options.groups === name) return "groups";
  if (options.testWhere?.column === name) return "testWhere";
  if (options.ignore?.includes(name)) return "unused";
  return included?.includes(name) ? "feature" : undefined;
}

export function withRole(upload: Upload, name: string, role: ColumnRole): Upload {
  const { options, included, files } = upload;
  const single = (current: string | undefined, of: ColumnRole): string | undefined =>
    role === of ? name : current === name ? undefined : current;
  const list = (current: readonly string[] = [], of: ColumnRole): string[] | undefined => {
    const names = [...current.filter((other) => other !== name), ...(role === of ? [name] : [])];
    return names.length > 0 ? names : undefined;
  };
  return {
    ...upload,
    included: list(included, "feature"),
    options: {
      ...options,
      label: single(options.label, "label"),
      groups: single(options.groups, "groups"),
      testWhere: options.testWhere?.column === name ? undefined : options.testWhere,
      ignore: list(options.ignore, "unused"),
      // These name the values of the old label.
      ...(role === "label" && { rename: undefined, classes: undefined }),
    },
    files:
      role === "label"
        ? files.map((file) => (file.role === "training" ? { ...file, label: "" } : file))
        : files,
  };
}
