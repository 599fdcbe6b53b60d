import type { Source } from "./json.ts";
import type { Kind } from "./kinds.ts";

export type Generation = 13 | 14;

/** A whole world: the documents of each collection (`actors`, `scenes`, …). */
export type Snapshot = Partial<Record<string, Source[]>>;

export interface PackEntry {
  name: string;
  label: string;
  type: Kind;
  path?: string;
  system?: string;
  ownership?: Record<string, string>;
  flags?: Source;
}

export interface Manifest {
  id: string;
  title: string;
  version: string;
  compatibility?: { minimum?: string | number; maximum?: string | number };
  esmodules?: string[];
  styles?: (string | { src: string; layer?: string })[];
  languages?: { lang: string; path: string }[];
  documentTypes?: Partial<Record<Kind, Record<string, { htmlFields?: string[] }>>>;
  packs?: PackEntry[];
  grid?: { type?: number; distance?: number; units?: string; diagonals?: number };
  socket?: boolean;
  initiative?: string;
  primaryTokenAttribute?: string;
}

export interface PackSummary {
  entry: PackEntry;
  index: Source[];
  folders: Source[];
}

/** One request to change documents of one collection. Every entry of `data` has an `_id`. */
export interface Write {
  action: "create" | "update" | "delete";
  documentName: Kind;
  parentUuid: string | null;
  data: Source[];
  options: Source;
}

export interface Welcome {
  type: "welcome";
  generation: Generation;
  manifest: Manifest;
  packs: PackSummary[];
  world: Snapshot;
  userId: string;
  activeIds: string[];
  /** Whether this client is to set up the demo. */
  start: boolean;
}

export type ClientMessage =
  | { type: "write"; request: number; write: Write }
  | { type: "emit"; channel: string; args: unknown[] };

export type ServerMessage =
  | Welcome
  | { type: "written"; request?: number; write: Write; userId: string }
  | { type: "refused"; request: number; reason: string }
  | { type: "emitted"; channel: string; args: unknown[]; userId: string }
  | { type: "presence"; userId: string; active: boolean };

export const VERSIONS = { 13: "13.351", 14: "14.360" } as const;

/** Stands in for the art that Foundry gives to a new document. */
export const BLANK_IMAGE = "table/blank.svg";
