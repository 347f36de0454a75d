import { type ReactNode, useState } from "react";
import { ask, jobOf } from "../engine/client.ts";
import type { Analysis } from "../engine/types.ts";
import { loadSavedModel } from "../files/draft.ts";
import { FileButton } from "../parts/fields.tsx";
import { FactList } from "../parts/Table.tsx";
import { useStore } from "../state/store.ts";
import { commandOf, POINTS_FILE, programOf } from "./equivalents.ts";
import { WorkingView } from "./WorkingView.tsx";

const LINGER_MS = 60_000;

function useDownloads(): { download(name: string, make: () => Promise<Blob>): void; status: ReactNode } {
  const [status, setStatus] = useState<ReactNode>();
  async function download(name: string, make: () => Promise<Blob>): Promise<void> {
    setStatus(<p className="hint">Preparing {name}…</p>);
    try {
      const href = URL.createObjectURL(await make());
      Object.assign(document.createElement("a"), { href, download: name }).click();
      setTimeout(() => URL.revokeObjectURL(href), LINGER_MS);
      setStatus(undefined);
    } catch (error) {
      setStatus(<p className="alert">{(error as Error).message}</p>);
    }
  }
  return { download, status: <div role="status">{status}</div> };
}

function Code({ title, text }: { title: string; text: string }): ReactNode {
  const [copied, setCopied] = useState<string>();
  const copy = (): void =>
    void navigator.clipboard?.writeText(text).then(
      () => setCopied(text),
      () => {},
    );
  return (
    <>
      <div className="row">
        <h3>{title}</h3>
        <button type="button" aria-label={`Copy ${title.toLowerCase()}`} onClick={copy}>
          {copied === text ? "Copied" : "Copy"}
        </button>
      </div>
      <pre data-code={title}>{text}</pre>
    </>
  );
}

function SavedModel({ saved }: Pick<Analysis, "saved">): ReactNode {
  const file = useStore((state) => state.savedModel);
  const { download, status } = useDownloads();
  return (
    <section aria-label="A saved model">
      <h3>A saved model</h3>
      <p className="hint">
        From this page or from fisherkit fit. It is used as it is, and drawn if its features are yours.
      </p>
      <div className="buttons">
        <FileButton label="Open a model" onFiles={([model]) => loadSavedModel(model)} />
        {file && saved?.spec && (
          <FileButton
            label="Classify a file with it"
            onFiles={([rows]) =>
              download("predictions.csv", () => ask((engine) => engine.savedPredictionsFile(file, rows)))
            }
          />
        )}
        {file && (
          <button type="button" onClick={() => useStore.setState({ savedModel: undefined })}>
            Close it
          </button>
        )}
      </div>
      {status}
      {saved?.refusal && (
        <p className="alert" role="alert">
          {saved.refusal}
        </p>
      )}
      {saved?.spec && <FactList facts={[["Method", saved.spec], ...saved.facts]} />}
      {saved?.working && (
        <details>
          <summary>Its working</summary>
          <WorkingView working={saved.working} />
        </details>
      )}
    </section>
  );
}

export function ExportView({ analysis: { classes, methods, saved } }: { analysis: Analysis }): ReactNode {
  const settings = useStore((state) => state.settings);
  const upload = useStore((state) => state.upload);
  const { download, status } = useDownloads();
  const job = { settings, upload };
  const { data, selected } = settings;
  const offer = (label: string, name: string, make: () => Promise<Blob>): ReactNode => (
    <button type="button" onClick={() => download(name, make)}>
      {label}
    </button>
  );
  return (
    <div className="halves">
      <div>
        <h3>{methods[selected]?.title ?? "The selected method"}</h3>
        <div className="buttons">
          {offer("Download the model", "model.json", () => ask((engine) => engine.modelFile(jobOf())))}
          {offer("Download predictions", "predictions.csv", () =>
            ask((engine) => engine.predictionsFile(jobOf())),
          )}
          <FileButton
            label="Classify another file"
            onFiles={([file]) =>
              download("predictions.csv", () => ask((engine) => engine.predictionsFile(jobOf(), file)))
            }
          />
        </div>
        <p className="hint">A method that learns from the rows themselves may keep them in its model.</p>
        <h3>The whole comparison</h3>
        <div className="buttons">
          {offer("Download the report", "report.html", async () =>
            (await import("./report-files.ts")).reportFile(job, classes),
          )}
          {offer("Download the figures", "figures.zip", async () =>
            (await import("./report-files.ts")).figuresFile(job),
          )}
          {!upload &&
            data.kind === "drawn" &&
            offer("Download the points", POINTS_FILE, () => ask((engine) => engine.pointsFile(data)))}
        </div>
        {status}
        <SavedModel saved={saved} />
      </div>
      <div>
        <Code title="The command" text={commandOf(job, classes)} />
        <Code title="TypeScript" text={programOf(job, classes)} />
      </div>
    </div>
  );
}
