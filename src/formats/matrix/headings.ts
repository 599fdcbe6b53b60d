import { armorOf, columnOfClass } from "../../rules/armor.ts";
import { readWorn } from "../armor-names.ts";
import { compact } from "../text.ts";
import type { Shape } from "./shape.ts";

const KEY = /^(?:weapons?|attackers?|matrix|name)(?:name|type|id|armou?r|vsarmou?r)?$/;

const OTHER_NAMES: Record<string, RegExp> = {
  reach: /^(?:weapon)?(?:reach|class|length|rank)(?:class)?$|^wc$/,
  horse: /^(?:un(?:barded|armou?red)horse|horse(?:s|no(?:armou?r|barding)|un(?:barded|armou?red)))$/,
  "barded-horse": /^(?:(?:barded|armou?red)horses?|(?:horse)?(?:with)?bard(?:ed|ing)|horsearmou?red)$/,
  levels: /^(?:fighter)?(?:levels?|lvls?|lv)(?:band)?$|^band$/,
  band: /^rangeband$/,
  "range-inches": /^range$/,
};

/** The armor class that a heading such as "AC 5" or "5" gives, when it says nothing else. */
export function bareClass(heading: string): number | null {
  const digit = /^(?:vs)?(?:ac|armou?rclass)?([2-9])(?:1[0-7])?$/.exec(compact(heading))?.[1];
  return digit && !/^\d\d+$/.test(heading) ? Number(digit) : null;
}

/** The id of the key, band or column that a heading names in this shape. */
export function headingId(heading: string, shape: Shape): string | null {
  if (!heading || heading.length > 100) return null;
  const name = compact(heading);
  const ids = [shape.key, ...(shape.band ? [shape.band] : []), ...shape.columns];
  const found = ids.find((id) => compact(id) === name) ?? ids.find((id) => OTHER_NAMES[id]?.test(name));
  if (found) return found;
  if (KEY.test(name)) return shape.key;
  const armorClass = bareClass(heading);
  const meanings = armorClass ? [`ac${armorClass}`, columnOfClass(armorClass)] : [armorId(heading)];
  return ids.find((id) => meanings.includes(id)) ?? null;
}

function armorId(heading: string): string | null {
  // In "Leather (AC 7)" the name decides, since the games number it differently.
  const { suit, shield, others } = readWorn(heading.replace(/([a-z])([A-Z])/g, "$1 $2"));
  if (others.some((word) => !/^(?:ac)?\d*$/.test(word))) return null;
  return suit || shield ? armorOf(suit ?? "none", shield) : null;
}
