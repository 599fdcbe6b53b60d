/** What windows and the interface ask of the rest of the table: the public globals, and nothing else. */
import type { Context } from "./options.ts";

export interface Collection<Member> extends Iterable<Member> {
  size: number;
  get(id: string): Member | undefined;
}

interface Sheet {
  render(options?: { force?: boolean }): Promise<unknown>;
}

export interface AnyDocument {
  id: string;
  uuid: string;
  documentName: string;
  name: string;
  type?: string;
  img?: string | null;
  pack: string | null;
  parent: AnyDocument | null;
  isOwner: boolean;
  apps: Record<string, Sheet>;
  sheet: Sheet | null;
  schema: { fields: Context };
  _source: Context;
  toObject(): Context;
  testUserPermission(user: User, level: string): boolean;
  update(changes: Context, options?: Context): Promise<unknown>;
  delete(): Promise<unknown>;
  createEmbeddedDocuments(name: string, data: Context[]): Promise<AnyDocument[]>;
  updateEmbeddedDocuments(name: string, changes: Context[]): Promise<unknown>;
  deleteEmbeddedDocuments(name: string, ids: string[]): Promise<unknown>;
}

export interface User extends AnyDocument {
  isGM: boolean;
  isActiveGM: boolean;
  hotbar: Record<string, string | null>;
  assignHotbarMacro(macro: Macro | null, slot: number): Promise<unknown>;
}

export interface Actor extends AnyDocument {
  system: Context;
  items: Collection<AnyDocument>;
  token: TokenDocument | null;
  statuses: Set<string>;
  getTokenDocument(data: Context): Promise<TokenDocument>;
  toggleStatusEffect(id: string, options: { active: boolean; overlay: boolean }): Promise<unknown>;
}

export interface TokenDocument extends AnyDocument {
  parent: Scene;
  actor: Actor | null;
  actorId: string | null;
  x: number;
  y: number;
  width: number;
  height: number;
  hidden: boolean;
  disposition: number;
  texture: { src: string | null };
}

export interface Scene extends AnyDocument {
  active: boolean;
  width: number;
  height: number;
  padding?: number;
  backgroundColor?: string;
  background?: { src: string | null };
  grid: { size: number };
  tokens: Collection<TokenDocument>;
}

export interface Combatant extends AnyDocument {
  token: TokenDocument | null;
  tokenId: string | null;
  hidden: boolean;
  isDefeated: boolean;
  initiative: number | null;
}

export interface Combat extends AnyDocument {
  round: number;
  started: boolean;
  turns: Combatant[];
  combatants: Collection<Combatant>;
  startCombat(): Promise<unknown>;
  nextRound(): Promise<unknown>;
  previousRound(): Promise<unknown>;
  endCombat(): Promise<unknown>;
}

export interface ChatMessage extends AnyDocument {
  author: User | null;
  alias: string;
  flavor: string;
  content: string;
  timestamp: number;
  whisper: string[];
  blind: boolean;
  rolls: { formula: string; total: number | undefined }[];
  visible: boolean;
  isContentVisible: boolean;
  renderHTML(): Promise<HTMLElement>;
}

interface JournalPage extends AnyDocument {
  sort: number;
  title?: { show: boolean };
  text?: { content?: string };
}

export interface JournalEntry extends AnyDocument {
  pages: Collection<JournalPage>;
}

export interface RollTable extends AnyDocument {
  formula: string;
  description: string;
  results: Collection<{ range: number[]; name: string; description: string }>;
}

export interface Macro extends AnyDocument {
  command: string;
  execute(): Promise<unknown>;
}

export interface Adventure extends AnyDocument {
  description: string;
  import(options: { dialog: false }): Promise<unknown>;
}

export interface Pack {
  collection: string;
  documentName: string;
  visible: boolean;
  metadata: { label: string };
  index: Collection<{ _id: string; uuid: string; name: string; img?: string }>;
  getDocument(id: string): Promise<AnyDocument>;
}

export interface Setting {
  namespace: string;
  key: string;
  name?: string;
  hint?: string;
  scope?: string;
  config?: boolean;
  type?: unknown;
  choices?: Record<string, string>;
  range?: { min: number; max: number; step: number };
  requiresReload?: boolean;
}

export interface SettingMenu {
  name: string;
  label: string;
  hint?: string;
  restricted?: boolean;
  type: new () => Sheet;
}

interface Game {
  ready: boolean;
  release: { generation: number };
  system: { title: string; primaryTokenAttribute?: string; documentTypes: Record<string, Context> };
  i18n: {
    has(key: string): boolean;
    localize(key: string): string;
    format(key: string, data: Context): string;
  };
  settings: {
    settings: Map<string, Setting>;
    menus: Map<string, SettingMenu>;
    get(namespace: string, key: string): unknown;
    set(namespace: string, key: string, value: unknown): Promise<unknown>;
  };
  user: User;
  users: Collection<User>;
  actors: Collection<Actor>;
  items: Collection<AnyDocument>;
  journal: Collection<JournalEntry>;
  macros: Collection<Macro>;
  messages: Collection<ChatMessage>;
  scenes: Collection<Scene>;
  combats: Collection<Combat>;
  combat: Combat | null;
  packs: Collection<Pack>;
}

interface Host {
  game: Game;
  ui: { notifications: Record<"info" | "warn" | "error", (message: unknown) => unknown> };
  Hooks: {
    on(name: string, listener: (...details: never[]) => unknown): number;
    call(name: string, ...details: unknown[]): boolean;
    callAll(name: string, ...details: unknown[]): unknown;
  };
  CONFIG: {
    statusEffects: Iterable<{ id: string; name: string; img: string }>;
    specialStatusEffects: { DEFEATED: string };
  };
  foundry: {
    data: { fields: Record<`${"Boolean" | "Number" | "HTML" | "String"}Field`, new () => object> };
    utils: {
      expandObject(flat: Context): Context;
      mergeObject(under: Context, over: Context): Context;
      getProperty(object: object, path: string): unknown;
    };
  };
  fromUuid(uuid: string): Promise<AnyDocument | null>;
  getDocumentClass(name: string): {
    create(data: Context): Promise<AnyDocument | undefined>;
    deleteDocuments(ids: string[]): Promise<unknown>;
  };
}

export const host = globalThis as unknown as Host;
