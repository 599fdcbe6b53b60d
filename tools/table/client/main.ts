import { installHandlebars } from "./applications/index.ts";
import { installUi, renderUi } from "./ui/index.ts";

installHandlebars();
installUi();
await renderUi();
