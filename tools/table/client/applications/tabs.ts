export interface TabGroup {
  tabs: { id: string; label?: string; cssClass?: string }[];
  initial?: string;
  labelPrefix?: string;
}

export function describeTabs(group: string, { tabs, labelPrefix }: TabGroup, current: string | undefined) {
  const described = tabs.map((tab) => {
    const active = tab.id === current;
    const cssClass = [tab.cssClass, active && "active"].filter(Boolean).join(" ");
    const label = tab.label ?? (labelPrefix && `${labelPrefix}.${tab.id}`);
    return [tab.id, { ...tab, group, active, cssClass, label }] as const;
  });
  return Object.fromEntries(described);
}

/** Moves the `active` class. Only links inside a `.tabs` element count as navigation. */
export function showTab(content: HTMLElement, tab: string, group: string) {
  const links = [...content.querySelectorAll<HTMLElement>(`.tabs [data-group="${group}"]`)];
  if (!links.some((link) => link.dataset.tab === tab)) {
    throw new Error(`No ".tabs" element has a link to the tab "${tab}" of the group "${group}".`);
  }
  for (const element of [...links, ...content.querySelectorAll<HTMLElement>(`.tab[data-group="${group}"]`)]) {
    element.classList.toggle("active", element.dataset.tab === tab);
  }
}
