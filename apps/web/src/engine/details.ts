// Works out what the open view needs, and no more.
import {
  betweenScatter,
  type Explanation,
  explain,
  priorsOf,
  totalCovariance,
  withinScatter,
} from "@fisherkit/core";
import { projectMoments } from "@fisherkit/core/toolkit";
import { isScored } from "@fisherkit/evaluate";
import { locate } from "@fisherkit/io";
import { builtIn, classifierOf, formatSpec, planeChoices } from "@fisherkit/methods";
import {
  axisScene,
  type DisplayTable,
  type Entry,
  fitToAll,
  mistakesTable,
  type Plane,
  planeScene,
  ruleLines,
  stagesScene,
  unlessRefused,
  workingTable,
} from "@fisherkit/report";
import { priorsAmong } from "../state/choices.ts";
import type { Settings } from "../state/settings.ts";
import type { Session } from "./session.ts";
import type { Detail, Working } from "./types.ts";

const LIMITS = { rows: 16, columns: 10 };
const MOST_TABLES = 40;

export function workingOf(explanation: Explanation): Working {
  const steps = explanation.steps.map(({ title, description, notes, tables }) => ({
    title,
    description,
    notes:
      tables.length > MOST_TABLES
        ? [...notes, `These are the first ${MOST_TABLES} of ${tables.length} tables.`]
        : notes,
    items: tables.slice(0, MOST_TABLES).map((table) => {
      const { id, title, formula, meaning, reading, values } = table;
      return {
        id,
        title,
        formula,
        meaning,
        table: workingTable(table, LIMITS),
        bars: reading === "bars" && values.length > 1 ? table : undefined,
      };
    }),
  }));
  return { steps, rule: ruleLines(explanation) };
}

export function mistakesOf(
  { comparison, loaded, usesTestFile }: Session,
  m: number,
): DisplayTable | undefined {
  const result = comparison?.results[m];
  const origins = (usesTestFile && loaded.test ? loaded.test : loaded).summary;
  return result && isScored(result)
    ? mistakesTable(result, loaded.data.classes, (row) => locate(origins, row))
    : undefined;
}

/** The scene of the selected method, or else of the first that has one, or else of a stand-in. */
function firstScene<Scene>(
  session: Session,
  selected: number,
  standIn: string | undefined,
  sceneOf: (model: NonNullable<Entry["model"]>) => Scene | undefined,
): { title?: string; spec?: string; scene?: Scene } {
  const { entries, loaded } = session;
  const attempt = ({
    title,
    spec,
    model,
  }: Entry): { title: string; spec: string; scene: Scene } | undefined => {
    const scene = model && unlessRefused(() => sceneOf(model));
    return scene && { title, spec, scene };
  };
  for (const entry of [...entries.slice(selected, selected + 1), ...entries]) {
    const found = attempt(entry);
    if (found) return found;
  }
  const method = standIn === undefined ? undefined : classifierOf(standIn);
  return (
    (method && attempt({ ...method, model: fitToAll(method.learner, loaded.subject, loaded.data) })) ?? {}
  );
}

export function detailOf(session: Session, settings: Settings, plane: Plane | undefined): Detail {
  const { subject } = session.loaded;
  const { view, selected } = settings;
  switch (view) {
    case "results":
      return { view, mistakes: mistakesOf(session, selected) };
    case "working": {
      const model = session.entries[selected]?.model;
      return { view, working: model && workingOf(explain(model, subject.moments)) };
    }
    case "projection":
      return {
        view,
        ...firstScene(session, selected, formatSpec(planeChoices[0].learner().steps), (model) =>
          axisScene(subject, model),
        ),
      };
    case "stages":
      return {
        view,
        ...firstScene(session, selected, builtIn.find((plugin) => "stages" in plugin)?.id, (model) =>
          stagesScene(subject, model.steps[0]),
        ),
      };
    case "turn": {
      const turn =
        plane &&
        unlessRefused(() => {
          const moments = projectMoments(subject.moments, plane);
          const priors = priorsOf(moments, priorsAmong(settings, moments.classes) ?? "counts");
          const scene = planeScene(subject, plane, [], { equal: true });
          return {
            scene,
            total: totalCovariance(moments),
            within: withinScatter(moments, priors),
            between: betweenScatter(moments, priors),
          };
        });
      return { view, turn };
    }
    case "export":
      return { view };
  }
}
