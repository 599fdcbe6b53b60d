/** The value, typed as one of the ids, if it is among them. */
export const oneOf = <Id extends string>(ids: readonly Id[], value: unknown): Id | undefined =>
  ids.find((id) => id === value);
