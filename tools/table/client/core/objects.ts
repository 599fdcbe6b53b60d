import { asSource, deepClone, isPlain, type Source } from "../../shared/json.ts";

const UNSAFE = new Set(["__proto__", "constructor", "prototype"]);

export function getProperty(object: unknown, key: string): unknown {
  if (!key) return undefined;
  const step = (value: unknown, part: string) =>
    typeof value === "object" && value !== null ? (value as Source)[part] : undefined;
  return step(object, key) ?? key.split(".").reduce(step, object);
}

export const hasProperty = (object: unknown, key: string): boolean => getProperty(object, key) !== undefined;

export function setProperty(object: object, key: string, value: unknown): boolean {
  const parts = key.split(".");
  if (parts.some((part) => UNSAFE.has(part))) return false;
  const last = parts.pop() ?? key;
  const holder = parts.reduce((outer, part) => (outer[part] ??= {}) as Source, object as Source);
  const changed = holder[last] !== value;
  holder[last] = value;
  return changed;
}

/** A copy in which dots in keys have become nesting, even inside arrays. */
export function expandObject<T>(value: T): T {
  if (Array.isArray(value)) return value.map(expandObject) as T;
  if (!isPlain(value)) return value;
  const expanded: Source = {};
  for (const key of Object.keys(value)) {
    if (key.includes(".")) setProperty(expanded, key, expandObject(value[key]));
    else if (!UNSAFE.has(key)) expanded[key] = expandObject(value[key]);
  }
  return expanded as T;
}

export function flattenObject(object: Source): Source {
  const flat: Source = {};
  for (const [key, value] of Object.entries(object)) {
    if (!isPlain(value) || isEmpty(value)) flat[key] = value;
    else for (const [path, leaf] of Object.entries(flattenObject(value))) flat[`${key}.${path}`] = leaf;
  }
  return flat;
}

export function isEmpty(value: unknown): boolean {
  if (value === undefined || value === null) return true;
  if (value instanceof Set || value instanceof Map) return value.size === 0;
  return (Array.isArray(value) || isPlain(value)) && Object.keys(value).length === 0;
}

export function equals(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (Array.isArray(a))
    return Array.isArray(b) && a.length === b.length && a.every((x, at) => equals(x, b[at]));
  if (!isPlain(a) || !isPlain(b)) return false;
  const keys = Object.keys(a);
  return keys.length === Object.keys(b).length && keys.every((key) => equals(a[key], b[key]));
}

/** The part of `other` that would change `original`. */
export function diffObject(original: Source, other: Source, { deletionKeys = false } = {}): Source {
  const diff: Source = {};
  for (const [key, value] of Object.entries(other)) {
    const before = original[key];
    if (deletionKeys && key.startsWith("-=")) {
      if (key.slice(2) in original) diff[key] = null;
    } else if (isPlain(value) && isPlain(before)) {
      const inner = diffObject(before, value, { deletionKeys });
      if (!isEmpty(inner)) diff[key] = inner;
    } else if (!equals(before, value)) diff[key] = value;
  }
  return diff;
}

interface MergeOptions {
  insertKeys?: boolean;
  insertValues?: boolean;
  overwrite?: boolean;
  recursive?: boolean;
  inplace?: boolean;
  performDeletions?: boolean;
}

export function mergeObject(original: Source, other: Source = {}, options: MergeOptions = {}): Source {
  const {
    insertKeys = true,
    insertValues = true,
    overwrite = true,
    recursive = true,
    inplace = true,
  } = options;
  const target = inplace ? original : deepClone(original);
  for (const [key, value] of Object.entries(expandObject(other))) {
    if (options.performDeletions && key.startsWith("-=")) delete target[key.slice(2)];
    else if (recursive && isPlain(value) && isPlain(target[key])) {
      mergeObject(asSource(target[key]), value, { ...options, insertKeys: insertValues, inplace: true });
    } else if (key in target ? overwrite : insertKeys) target[key] = value;
  }
  return target;
}
