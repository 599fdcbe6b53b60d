import { asSource, deepClone, type Source } from "../../shared/json.ts";
import { rollFace } from "./random.ts";

const MOST_DICE = 999;

export class RollTerm {
  options: Source;
  _evaluated: boolean;

  constructor({ options, evaluated }: Source = {}) {
    this.options = asSource(options);
    this._evaluated = Boolean(evaluated);
  }

  static fromData(data: Source): RollTerm {
    const Term = [Die, NumericTerm, OperatorTerm].find(({ name }) => name === data.class);
    if (!Term) throw new Error(`The practice table has no ${String(data.class)} term.`);
    return new Term(data);
  }

  get expression(): string {
    return "";
  }

  get flavor(): string {
    return (this.options.flavor as string | undefined) ?? "";
  }

  get formula(): string {
    return this.flavor ? `${this.expression}[${this.flavor}]` : this.expression;
  }

  get total(): number | string | undefined {
    return undefined;
  }

  toJSON(): Source {
    const { _evaluated: evaluated, ...data } = Object.fromEntries(Object.entries(this));
    return { class: this.constructor.name, ...deepClone(data), evaluated };
  }
}

export class NumericTerm extends RollTerm {
  number: number;

  constructor(data: Source) {
    super(data);
    this.number = Number(data.number);
  }

  override get expression(): string {
    return String(this.number);
  }

  override get total(): number {
    return this.number;
  }
}

export class OperatorTerm extends RollTerm {
  operator: string;

  constructor(data: Source) {
    super({ ...data, evaluated: true });
    this.operator = String(data.operator);
  }

  override get expression(): string {
    return ` ${this.operator} `;
  }

  override get total(): string {
    return this.operator;
  }
}

export class Die extends RollTerm {
  number: number;
  faces: number;
  results: { result: number; active?: boolean }[];

  constructor(data: Source = {}) {
    super(data);
    this.number = Number(data.number ?? 1);
    this.faces = Number(data.faces ?? 6);
    this.results = (data.results ?? []) as Die["results"];
    this._evaluated ||= this.results.length > 0;
  }

  override get expression(): string {
    return `${this.number}d${this.faces}`;
  }

  get values(): number[] {
    return this.results.filter(({ active }) => active).map(({ result }) => result);
  }

  override get total(): number | undefined {
    return this._evaluated ? this.values.reduce((sum, value) => sum + value, 0) : undefined;
  }

  async evaluate(options?: Parameters<Die["_evaluate"]>[0]): Promise<this> {
    if (this._evaluated) throw new Error("The Die has already been evaluated.");
    this._evaluate(options);
    return this;
  }

  _evaluate({ minimize = false, maximize = false } = {}): void {
    if (this.number > MOST_DICE)
      throw new Error(`You may not evaluate a term with more than ${MOST_DICE} dice.`);
    const face = () => (minimize ? 1 : maximize ? this.faces : rollFace(this.faces));
    this.results = Array.from({ length: this.number }, () => ({ result: face(), active: true }));
    this._evaluated = true;
  }
}
