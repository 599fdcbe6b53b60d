import { template } from "../../platform/system.ts";
import { attempt, labels, t } from "../../platform/words.ts";
import { RuleError } from "../../rules/error.ts";
import { RULESETS } from "../../rules/options.ts";
import { redrawOn } from "../live.ts";
import { SystemWindow } from "../window.ts";
import { type Choices, currentBench, pick, select } from "../workshop/page.ts";
import { resultOf } from "./result.ts";
import { sideOf, SIDES } from "./sides.ts";

const HOOKS = [
  "reachAndParry.rulesChanged",
  ...["Actor", "Item", "ActiveEffect"].flatMap((name) => [`create${name}`, `update${name}`, `delete${name}`]),
];

/** Exact odds for a duel between two actors or two kits. It shows foes' numbers, so it is the GM's. */
export class Calculator extends SystemWindow {
  static override DEFAULT_OPTIONS: object = {
    id: "rp-calculator",
    classes: ["rp-calculator"],
    window: { title: "RP.Calculator.title" },
    position: { width: 600 },
  };

  static override PARTS = {
    sides: { template: template("calculator/sides"), templates: [template("workshop/select")] },
    result: { template: template("calculator/result") },
  };

  static #window: Calculator | undefined;

  static open(): Promise<boolean> {
    return attempt(() => {
      if (!game.user.isGM) throw new RuleError("calculatorGmOnly");
      return (Calculator.#window ??= new Calculator()).render({ force: true });
    });
  }

  readonly #choices: Choices = {};
  #stop = () => {};

  protected override async _prepareContext(): Promise<object> {
    const bench = await currentBench();
    const choices = this.#choices;
    const [a, b] = [sideOf(bench, choices, "a"), sideOf(bench, choices, "b")];
    const ruleset = pick(RULESETS, choices["ruleset"], bench.rules.ruleset);
    const closer = pick(SIDES, choices["closer"]);
    const terms = { bCloses: closer === "b", charge: !!choices["charge"] };
    return {
      sides: [a, b].map(({ fighter: _fighter, ...side }) => side),
      controls: [
        select(
          "closer",
          t("RP.Calculator.closer"),
          Object.entries(labels("RP.Calculator.Side", SIDES)),
          closer,
        ),
        select(
          "ruleset",
          t("RP.Workshop.View.ruleset"),
          Object.entries(labels("RP.Ruleset", RULESETS)),
          ruleset,
        ),
      ],
      charge: terms.charge,
      ...resultOf({ ...bench.rules, ruleset }, a.fighter, b.fighter, terms, bench.names),
    };
  }

  protected override async _onFirstRender(...given: Parameters<SystemWindow["_onFirstRender"]>) {
    await super._onFirstRender(...given);
    this.#stop = redrawOn(this, HOOKS);
    this.element.addEventListener("input", (event) => {
      const { name, value, type, checked } = event.target as HTMLInputElement;
      const [side, field] = name.split(".");
      // Another fighter brings its own weapon, hit points and order.
      if (field === "who")
        for (const own of ["weapon", "hp", "order"]) delete this.#choices[`${side}.${own}`];
      this.#choices[name] = type === "checkbox" && !checked ? "" : value;
      void attempt(() => this.render(field === "who" ? {} : { parts: ["result"] }));
    });
  }

  protected override _onClose(...given: Parameters<SystemWindow["_onClose"]>) {
    super._onClose(...given);
    this.#stop();
  }
}
