/** An id for a name: lower case, no accents, hyphens between words. Letters of every script survive. */
export function slug(name: string): string {
  const plain = name.normalize("NFKD").replace(/[\u0300-\u036f]/g, "");
  return (plain.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? []).join("-").normalize();
}

/** A name reduced to its letters and digits, so that "Pole arm" and "polearm" compare equal. */
export function compact(name: string): string {
  return slug(name).replaceAll("-", "");
}

export function capitalized(text: string): string {
  return text.replace(/^\p{Ll}/u, (letter) => letter.toUpperCase());
}

export function oneLine(text: string): string {
  return text
    .replace(/[\u200b\u00ad\ufeff]/g, "")
    .replace(/\s+/g, " ")
    .trim();
}

export function plainDashes(text: string): string {
  return text.replace(/[\u2010-\u2015\u2212]/g, "-");
}

/** Spells out the ligatures of a PDF and narrows full-width forms. Fractions and raised digits stay. */
export function plainLetters(text: string): string {
  return text.replace(/[\ufb00-\ufb06\uff01-\uff5e]/g, (letter) => letter.normalize("NFKC"));
}

export function plainLineEnds(text: string): string {
  return text.replace(/^\ufeff/, "").replace(/\r\n?|[\u2028\u2029]/g, "\n");
}

/** Enough of a user's text to find it by, for a message. */
export function excerpt(text: string): string {
  return text.length > 80 ? `${text.slice(0, 79)}…` : text;
}
