import * as fc from "fast-check";

/** Good texts with a few stretches replaced by the given pieces or by any characters. */
export function mangled(texts, pieces) {
  const piece = fc.oneof(
    { weight: 5, arbitrary: fc.constantFrom(...pieces) },
    fc.string({ unit: "binary", maxLength: 3 }),
  );
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(6), piece), { minLength: 1, maxLength: 8 });
  return fc.tuple(fc.constantFrom(...texts), edits).map(([original, changes]) =>
    changes.reduce((text, [place, cut, insert]) => {
      const at = place % (text.length + 1);
      return text.slice(0, at) + insert + text.slice(at + cut);
    }, original),
  );
}
