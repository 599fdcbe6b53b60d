/** The worked examples: a, b, the choice, the first two rounds if every blow misses, and the chance that a wins. */
export const EXAMPLES = [
  ["sword/mail/6", "sword/mail/6", "", "ab", "ab", 0.552321],
  ["flail/mail/6", "sword/mail/6", "", "ab", "ba", 0.663477],
  ["two-handed-sword/plate/8", "dagger/none/4", "", "bbab", "bbab", 0.994001],
  ["dagger/none/4", "two-handed-sword/plate/8", "", "baaa", "aaba", 0.005883],
  ["sword/mail-shield/7", "spear/leather/5", "", "baa", "aba", 0.971658],
  ["spear/leather/5", "sword/mail-shield/7", "charge", "abb", "bab", 0.028342],
  ["spear/leather/5", "sword/mail-shield/7", "b", "abb", "abb", 0.001795],
  ["pike/none/5", "dagger/leather/5", "b", "bab", "bab", 0.057932],
  ["sword/mail/6", "sword/mail/6", "a", "ab", "b", 0.069444],
];
