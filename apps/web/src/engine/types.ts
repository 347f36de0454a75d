// What passes between the page and its worker.
import type { Label, Matrix, WordedTable } from "@fisherkit/core";
import type { Comparison } from "@fisherkit/evaluate";
import type { ReadOptions } from "@fisherkit/io";
import type { AxisScene, DisplayTable, MethodName, PlaneScene, StagesScene } from "@fisherkit/report";
import type { Drawing, Settings } from "../state/settings.ts";

export interface UploadedFile {
  readonly file: File;
  /** For a file that holds one class; otherwise empty. */
  readonly label: string;
  readonly isTest: boolean;
}

export interface Upload {
  /** New with every change, so that the worker knows when to read again. */
  readonly id: number;
  readonly files: readonly UploadedFile[];
  readonly options: ReadOptions;
}

export interface Job {
  readonly settings: Settings;
  readonly upload?: Upload;
  readonly savedModel?: File;
}

export type Progress = (label: string, share: number) => void;
export type Facts = readonly (readonly [string, string])[];

export interface Preview {
  readonly columns: readonly { readonly name: string; readonly role: "label" | "feature" | "unused" }[];
  readonly rows: readonly (readonly string[])[];
  readonly sheets?: readonly string[];
  readonly facts: Facts;
  readonly refusal?: { readonly code: string; readonly message: string };
}

export interface WorkingItem extends Pick<WordedTable, "id" | "title" | "formula" | "meaning"> {
  readonly table: DisplayTable;
  readonly bars?: WordedTable;
}

export interface Working {
  readonly steps: readonly {
    readonly title: string;
    readonly description: string;
    readonly notes: readonly string[];
    readonly items: readonly WorkingItem[];
  }[];
  readonly rule: readonly string[];
}

/** What the open view needs, for the method that it is about. */
export type Detail =
  | { readonly view: "results"; readonly mistakes?: DisplayTable }
  | { readonly view: "working"; readonly working?: Working }
  | {
      readonly view: "projection";
      readonly title?: string;
      readonly spec?: string;
      readonly scene?: AxisScene;
    }
  | {
      readonly view: "turn";
      readonly turn?: {
        readonly scene: PlaneScene;
        readonly total: Matrix;
        readonly within: Matrix;
        readonly between: Matrix;
      };
    }
  | { readonly view: "stages"; readonly title?: string; readonly scene?: StagesScene }
  | { readonly view: "export" };

export interface Answer {
  readonly title: string;
  readonly label?: Label;
  readonly probability?: number;
  readonly typicality?: number;
}

export interface SavedModelFacts {
  readonly spec?: string;
  readonly facts: Facts;
  readonly working?: Working;
  readonly refusal?: string;
}

export interface Analysis {
  readonly features: readonly string[];
  readonly classes: readonly Label[];
  readonly mean: readonly number[];
  readonly facts: Facts;
  readonly methods: readonly (MethodName & { readonly tookPriors: boolean; readonly takesCosts: boolean })[];
  readonly comparison?: Comparison;
  readonly testedBy: string;
  /** Why there is no comparison. */
  readonly refusal?: string;
  readonly scene?: PlaneScene;
  /** In place of the plane, for data with one feature. */
  readonly line?: AxisScene;
  readonly plane?: Settings["plane"];
  /** The method that `detail` is about. */
  readonly selected: number;
  readonly detail: Detail;
  /** An example with two features, as points that can be edited. */
  readonly example?: { readonly name: string; readonly drawing: Drawing };
  readonly saved?: SavedModelFacts;
}

export interface Inspection {
  readonly values: readonly number[];
  readonly label?: Label;
  readonly answers: readonly Answer[];
  /** Where it falls on the plane. */
  readonly at?: readonly number[];
}
