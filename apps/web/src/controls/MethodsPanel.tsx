import type { Label, Plugin, Step } from "@fisherkit/core";
import { builtIn, classifierOf, findPlugin, formatSpec } from "@fisherkit/methods";
import { distinctTitles, unlessRefused } from "@fisherkit/report";
import { type ReactNode, useMemo, useState } from "react";
import { LineSwatch, Problem, refusalOf, Select } from "../parts/fields.tsx";
import { keyed } from "../parts/Table.tsx";
import { MOST_METHODS } from "../state/settings.ts";
import { change, checkpoint, usePart, useStore } from "../state/store.ts";
import { OptionField } from "./OptionField.tsx";

const stepOf = (id: string, options?: Step["options"]): Step => findPlugin(id)(options).steps[0];

function choicesOf(kind?: Plugin["kind"]): [string, string][] {
  // A title that depends on the options would mislead here.
  const nameOf = ({ id, title }: Plugin): string =>
    typeof title === "string" ? title : id[0].toUpperCase() + id.slice(1);
  return builtIn
    .filter((plugin) => !kind || plugin.kind === kind)
    .map((plugin) => [plugin.id, nameOf(plugin)]);
}

/** Takes a SPEC, or returns why it is refused. */
type Edit = (make: () => string) => string | undefined;

function StepEditor({
  steps,
  place,
  classes,
  edit,
}: {
  steps: readonly Step[];
  place: number;
  classes: readonly Label[];
  edit: Edit;
}): ReactNode {
  const { plugin, options } = steps[place];
  const replace = (make: () => Step): string | undefined => edit(() => formatSpec(steps.with(place, make())));
  return (
    <div className="step">
      <div className="row">
        <Select
          label={plugin.kind === "classifier" ? "Classifier" : "Projection"}
          value={plugin.id}
          choices={choicesOf(plugin.kind)}
          onChange={(id) => replace(() => stepOf(id))}
        />
        {plugin.kind === "projection" && (
          <button
            type="button"
            className="quiet"
            aria-label={`Remove the step ${plugin.id}`}
            onClick={() => edit(() => formatSpec(steps.toSpliced(place, 1)))}
          >
            ✕
          </button>
        )}
      </div>
      {Object.entries(plugin.options).map(([name, schema]) => (
        <OptionField
          key={`${plugin.id} ${name}`}
          {...{ name, schema, classes }}
          value={options[name]}
          onChange={(value) => replace(() => stepOf(plugin.id, { ...options, [name]: value }))}
        />
      ))}
    </div>
  );
}

function MethodEditor({
  spec,
  steps,
  classes,
  onChange,
}: {
  spec: string;
  steps: readonly Step[];
  classes: readonly Label[];
  onChange(spec: string): void;
}): ReactNode {
  const [draft, setDraft] = useState<{ text: string; problem?: string }>();
  const edit: Edit = (make) => refusalOf(() => onChange(classifierOf(make()).spec));
  const chain = (id: string): void => void edit(() => formatSpec(steps.toSpliced(-1, 0, stepOf(id))));
  return (
    <div className="editor">
      {keyed(steps).map(({ place, key }) => (
        <StepEditor key={key} {...{ steps, place, classes, edit }} />
      ))}
      {steps.length > 0 && (
        <Select
          label="Chain a projection"
          hideLabel
          value=""
          choices={[["", "Chain a projection…"], ...choicesOf("projection")]}
          onChange={chain}
        />
      )}
      <label className="field">
        <span>SPEC</span>
        <input
          type="text"
          className="code"
          spellCheck={false}
          autoCapitalize="off"
          value={draft?.text ?? spec}
          aria-invalid={draft?.problem !== undefined}
          onChange={({ target: { value } }) => setDraft({ text: value, problem: edit(() => value) })}
          onBlur={() => setDraft(undefined)}
        />
        <Problem text={draft?.problem} />
      </label>
    </div>
  );
}

export function MethodsPanel(): ReactNode {
  const classes = usePart(({ analysis }) => analysis?.classes ?? []);
  const specs = useStore((state) => state.settings.specs);
  const selected = useStore((state) => state.settings.selected);
  const [open, setOpen] = useState<number>();
  const methods = useMemo(() => specs.map((spec) => unlessRefused(() => classifierOf(spec))), [specs]);
  const titles = distinctTitles(specs.map((spec, m) => ({ spec, title: methods[m]?.title ?? spec })));
  const add = (id: string): void => {
    checkpoint();
    change({ specs: [...specs, classifierOf(id).spec], selected: specs.length });
    setOpen(specs.length);
  };
  const remove = (m: number): void => {
    checkpoint();
    change({ specs: specs.toSpliced(m, 1), selected: Math.max(0, selected - +(m <= selected)) });
    setOpen(undefined);
  };
  return (
    <section className="card" aria-label="Methods">
      <h2>Methods</h2>
      <ul className="methods">
        {keyed(specs).map(({ item: spec, place: m, key }) => {
          const title = titles[m];
          return (
            <li key={key}>
              <div className="row">
                <button
                  type="button"
                  className="quiet method"
                  aria-expanded={open === m}
                  onClick={() => setOpen(open === m ? undefined : m)}
                >
                  <LineSwatch place={m} /> <span>{title}</span>
                </button>
                <button
                  type="button"
                  className="quiet"
                  aria-label={`Remove ${title}`}
                  onClick={() => remove(m)}
                >
                  ✕
                </button>
              </div>
              {open === m && (
                <MethodEditor
                  spec={spec}
                  steps={methods[m]?.learner.steps ?? []}
                  classes={classes}
                  onChange={(next) => change({ specs: specs.with(m, next), selected: m })}
                />
              )}
            </li>
          );
        })}
      </ul>
      {specs.length < MOST_METHODS && (
        <Select
          label="Add a method"
          hideLabel
          value=""
          choices={[["", "Add a method…"], ...choicesOf()]}
          onChange={add}
        />
      )}
    </section>
  );
}
