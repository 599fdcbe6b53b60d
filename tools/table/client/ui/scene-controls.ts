import { button, h } from "../applications/dom.ts";
import { game } from "../core/game.ts";
import { Hooks } from "../core/hooks.ts";
import { canvas } from "./canvas.ts";
import { coalesced, onChange, refill } from "./redraw.ts";
import { viewScene, zoom } from "./scene.ts";

interface Tool {
  name: string;
  title: string;
  visible?: boolean;
  onChange?: (event: Event, active: boolean) => unknown;
}

function systemTools() {
  const tools: Record<string, Tool> = {};
  Hooks.callAll("getSceneControlButtons", { tokens: { name: "tokens", tools } });
  return Object.values(tools)
    .filter((tool) => tool.visible !== false)
    .map(({ name, title, onChange }) => {
      if (!onChange) throw new Error(`The scene control "${name}" needs onChange.`);
      return button(game.i18n.localize(title), (event) => onChange(event, true), { "data-tool": name });
    });
}

function scenePicker() {
  const { user, scenes } = game;
  const viewed = canvas.scene;
  if (!user.isGM || scenes.size === 0) return [h("strong", {}, viewed?.name ?? "No scene")];
  const options = [...scenes].map(({ id, name }) =>
    h("option", { value: id, selected: id === viewed?.id }, name),
  );
  const picker = h(
    "select",
    { "aria-label": "Viewed scene" },
    h("option", { value: "" }, "No scene"),
    ...options,
  );
  picker.addEventListener("change", () => viewScene(scenes.get(picker.value)));
  return [picker, viewed?.active === false && button("Activate", () => viewed.activate())];
}

export function renderSceneControls() {
  const scenes = h("div", { class: "scene-picker" });
  const draw = coalesced(() => refill(scenes, ...scenePicker()));
  onChange(["Scene"], draw);
  for (const hook of ["canvasReady", "canvasTearDown"]) Hooks.on(hook, draw);
  return h(
    "div",
    { id: "scene-controls", role: "group", "aria-label": "Scene controls" },
    scenes,
    button("−", () => zoom(1 / 1.25), { "aria-label": "Zoom out" }),
    button("+", () => zoom(1.25), { "aria-label": "Zoom in" }),
    ...systemTools(),
  );
}
