import { isPlain, type Source } from "../../shared/json.ts";
import { generation } from "../core/connection.ts";

export class ForcedDeletion {}

export class ForcedReplacement {
  readonly value: unknown;

  constructor(value: unknown) {
    this.value = value;
  }

  static create(value: unknown): ForcedReplacement {
    return new ForcedReplacement(value);
  }
}

/** Rewrites v14's operators as `-=key` and `==key`, which the table uses inside for both generations. */
export function withoutOperators(changes: Source): Source {
  const entries = Object.entries(changes).map(([key, value]) => {
    if (generation === 14 && /^[-=]=/.test(key))
      console.warn(`"${key}" is deprecated: use _del or _replace.`);
    if (value instanceof ForcedDeletion) return [`-=${key}`, null];
    if (value instanceof ForcedReplacement) return [`==${key}`, value.value];
    return [key, isPlain(value) ? withoutOperators(value) : value];
  });
  return Object.fromEntries(entries) as Source;
}
