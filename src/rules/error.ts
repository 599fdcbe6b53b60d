/** A refusal that a user can act on. Its wording is `RP.Error.<code>` in `lang/`, filled from `data`. */
export class RuleError extends Error {
  readonly code: string;
  readonly data: Record<string, string | number>;

  constructor(code: string, data: Record<string, string | number> = {}) {
    super(`${code} ${JSON.stringify(data)}`);
    this.code = code;
    this.data = data;
  }
}

/** What `work` returns or, if it refuses, what `instead` makes of the refusal. */
export function orRefusal<Result, Other>(
  work: () => Result,
  instead: (refusal: RuleError) => Other,
): Result | Other {
  try {
    return work();
  } catch (error) {
    if (error instanceof RuleError) return instead(error);
    throw error;
  }
}
