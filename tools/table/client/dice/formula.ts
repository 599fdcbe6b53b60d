import { getProperty } from "../core/objects.ts";
import { Die, NumericTerm, OperatorTerm, type RollTerm } from "./terms.ts";

const TERM = /\s*(?:([-+*/])|(?:(\d*)d(\d+)|(\d+(?:\.\d+)?))(?:\[([^[\]]*)\])?)\s*/iy;

/** Reads dice, numbers, `@data` and the four operators. The system rolls nothing else, so the rest throws. */
export function parseFormula(formula: string, data: unknown): RollTerm[] {
  const text = formula.replace(/@([\w.]+)/g, (_, path: string) =>
    String(Number(getProperty(data, path) ?? 0)),
  );
  const unreadable = () => new Error(`The practice table cannot read the formula "${formula}".`);
  const terms: RollTerm[] = [];
  let needsValue = true;
  for (TERM.lastIndex = 0; TERM.lastIndex < text.length;) {
    const match = TERM.exec(text);
    if (!match) throw unreadable();
    const [, operator, count, faces, number, flavor] = match;
    if (operator ? needsValue && "*/".includes(operator) : !needsValue) throw unreadable();
    const options = flavor ? { flavor } : {};
    if (operator) terms.push(new OperatorTerm({ operator }));
    else
      terms.push(
        faces ? new Die({ number: count || 1, faces, options }) : new NumericTerm({ number, options }),
      );
    needsValue = Boolean(operator);
  }
  if (needsValue) throw unreadable();
  return terms;
}

export function totalOf(terms: RollTerm[]): number {
  let [sum, product, sign, pending] = [0, 0, 1, "+"];
  for (const { total } of terms) {
    if (total === "-") sign = -sign;
    if (typeof total === "string") {
      pending ||= total;
      continue;
    }
    const value = sign * Number(total);
    if (pending === "*") product *= value;
    else if (pending === "/") product /= value;
    else [sum, product] = [sum + product, value];
    [sign, pending] = [1, ""];
  }
  return sum + product;
}
