// From a step's parameters to its operations, alike after fitting and after loading.
import type { Described } from "../data/dataset.ts";
import { fail } from "../errors.ts";
import { type Message, message, type Text } from "../messages/message.ts";
import { english } from "../messages/wording.ts";
import { isTransformRunner, type Runner } from "../operations/runner.ts";
import type { Operation, Scoring, Transform } from "../operations/types.ts";
import { byOptions } from "./contract.ts";
import { shapeMismatch } from "./shapes.ts";
import type { AnyDefinition, FittedStep, Step } from "./step.ts";

/** What is wrong with a step's parameters, if anything. */
export function parametersFault(
  { plugin, options }: Step,
  parameters: unknown,
  { features, classes }: Described,
): Message | undefined {
  const kept = Object.entries(byOptions(plugin.teaching ?? {}, options)).filter(
    ([name]) => (parameters as Record<string, unknown> | undefined)?.[name] !== undefined,
  );
  const shapes = { ...byOptions(plugin.shapes, options), ...Object.fromEntries(kept) };
  return shapeMismatch(parameters, shapes, { features: features.length, classes: classes.length });
}

export function findRunner({ uses }: AnyDefinition, kind: string): Runner | undefined {
  return uses?.find((runner) => runner.kind === kind);
}

export function runnerOf(plugin: AnyDefinition, kind: string): Runner {
  return (
    findRunner(plugin, kind) ??
    fail(
      "BAD_PLUGIN",
      message("core.no-runner", "{method} must list the runner of {kind} in uses.", {
        method: plugin.id,
        kind,
      }),
    )
  );
}

/** `operations` are by default those that the plugin derives from the parameters. */
export function completeStep(
  { plugin, options }: Step,
  { features, classes }: Described,
  parameters: unknown,
  noteMessages: readonly Text[],
  operations: readonly (Transform | Scoring)[] | undefined = plugin.operations?.(parameters, options),
): FittedStep {
  let outputs = features;
  const named = operations?.map((operation): Operation => {
    const runner = runnerOf(plugin, operation.kind);
    outputs = isTransformRunner(runner)
      ? runner.outputs(operation as Transform, outputs)
      : classes.map(String);
    return { ...operation, outputs };
  });
  return {
    plugin,
    options,
    parameters,
    operations: named ?? [{ kind: "scorer", plugin: plugin.id, outputs: classes.map(String) }],
    notes: noteMessages.map(english),
    noteMessages,
  };
}

/** The names of what a step gives. */
export function outputsOf({ operations }: FittedStep): readonly string[] {
  return operations[operations.length - 1].outputs;
}
