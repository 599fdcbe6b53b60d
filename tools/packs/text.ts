export const escapeHtml = (text: string): string =>
  text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");

export const paragraph = (text: string): string => (text ? `<p>${escapeHtml(text)}</p>` : "");

export const sentence = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** `fire-demon` as `Fire demon`. */
export const titleOf = (key: string): string => sentence(key.replaceAll("-", " "));
