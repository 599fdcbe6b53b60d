import { template } from "../../platform/system.ts";
import { attempt, notify, t } from "../../platform/words.ts";
import { action } from "../window.ts";

interface Sheet<Subject> {
  subject: Subject;
  isEditable: boolean;
}

type Handlers<Subject> = Record<string, (subject: Subject, control: HTMLElement) => unknown>;

/** An entry of `PARTS`, with the partials of `templates/sheets/` that it uses. */
export const part = (name: string, ...partials: string[]) => ({
  template: template(name),
  templates: partials.map((partial) => template(`sheets/${partial}`)),
});

/** Actions that write, whose code is fetched at the first click. */
export function editActions<Module extends Handlers<never>>(
  load: () => Promise<Module>,
  names: (keyof Module & string)[],
) {
  const run = (name: string) =>
    action(async (sheet: Sheet<never>, button) => {
      if (sheet.isEditable) await (await load())[name]?.(sheet.subject, button);
    });
  return Object.fromEntries(names.map((name) => [name, run(name)]));
}

export const SHARED_ACTIONS = {
  ...editActions(() => import("./effect-actions.ts"), ["createEffect", "toggleEffect", "deleteEffect"]),
  // Core's action wants a click on the image itself, which a keyboard cannot give.
  choosePicture: action((_sheet, button) => button.querySelector("img")?.click()),
};

/**
 * Deals with the changes that must not submit the form, and says whether this was one: an entry that
 * Foundry would clamp or reject, a control whose `data-change` names its own handler, and one with no name.
 */
export function intercept<Subject>(
  sheet: Sheet<Subject>,
  event: Event,
  load: () => Promise<Handlers<Subject>>,
): boolean {
  const control = event.target as HTMLInputElement;
  if (control.validity?.valid === false) {
    notify(
      "warn",
      t("RP.Sheet.badEntry", { field: control.ariaLabel ?? "", why: control.validationMessage }),
    );
    control.value = control.defaultValue;
    return true;
  }
  const handler = control.dataset["change"];
  // Core's own elements, such as the one that reveals a secret, have no name and must get through.
  if (!handler) return control.matches(":is(input, select):not([name])");
  if (sheet.isEditable) void attempt(async () => (await load())[handler]?.(sheet.subject, control));
  return true;
}

/** Leaves a part of rich text out of a render unless it has changed, so that a wound does not close its editor. */
export function proseKeeper() {
  let drawn: string | undefined;
  return (options: { parts?: string[]; isFirstRender?: boolean }, part: string, state: string): void => {
    if (!options.parts?.includes(part)) return;
    if (!options.isFirstRender && state === drawn) options.parts = options.parts.filter((id) => id !== part);
    drawn = state;
  };
}
