/** The stored JSON of a document, or a part of it. */
export type Source = Record<string, unknown>;

export function isPlain(value: unknown): value is Source {
  if (typeof value !== "object" || value === null) return false;
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === Object.prototype || prototype === null;
}

export const asSource = (value: unknown): Source => (isPlain(value) ? value : {});

export const asSources = (value: unknown): Source[] => (Array.isArray(value) ? value : []);

export const idOf = (source: Source): string => source._id as string;

export const isId = (value: unknown): value is string =>
  typeof value === "string" && /^[A-Za-z0-9]{16}$/.test(value);

/** Copies arrays and plain objects. Instances are shared, as they are in Foundry. */
export function deepClone<T>(value: T): T {
  if (Array.isArray(value)) return value.map(deepClone) as T;
  if (!isPlain(value)) return value;
  const copy: Source = {};
  for (const key of Object.keys(value)) if (key !== "__proto__") copy[key] = deepClone(value[key]);
  return copy as T;
}

/**
 * `source` after an update: objects merge, arrays are replaced, `-=key` deletes and `==key` replaces.
 * The result shares what did not change.
 */
export function withChanges(source: Source, changes: Source): Source {
  const result = { ...source };
  for (const [key, value] of Object.entries(changes)) {
    if (key === "__proto__" || key === "==__proto__") continue;
    if (key.startsWith("-=")) delete result[key.slice(2)];
    else if (key.startsWith("==")) result[key.slice(2)] = deepClone(value);
    else if (isPlain(value)) result[key] = withChanges(asSource(result[key]), value);
    else result[key] = deepClone(value);
  }
  return result;
}

/** Updates `source` in place, for those who hold a reference to it. */
export function applyChanges(source: Source, changes: Source): void {
  const result = withChanges(source, changes);
  for (const key of Object.keys(source)) if (!(key in result)) delete source[key];
  Object.assign(source, result);
}

/** The name of the field that a key of an update touches. */
export const fieldOf = (key: string): string => key.replace(/^[-=]=/, "");
