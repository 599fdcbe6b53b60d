// The round between two fighters, written straight from the rules and sharing no code with the engine.

const ORDERS = {
  middling: { plain: { S: "SLS", L: "LSS" }, parry: { S: "PCS", L: "PCS" } },
  wide: { plain: { S: "SSLS", L: "LSSS" }, parry: { S: "SPS", L: "PSS" } },
};

const other = (side) => (side === "a" ? "b" : "a");

/** `a` and `b` are `{reach, need, hp, parries}`; `a` closes. Lists each round's blows, with `'` on the parried. */
export function oracle(a, b, charges, rounds, roll) {
  const sides = { a: { ...a }, b: { ...b } };
  const gap = (side) => sides[other(side)].reach - sides[side].reach;
  const owes = { a: false, b: false };
  let first = gap("a") >= 2 ? "b" : charges ? "a" : gap("b") >= 4 ? "b" : "a";
  let log = "";
  const over = () => sides.a.hp <= 0 || sides.b.hp <= 0;

  function blow(side, parried) {
    if (over()) return false;
    log += parried ? `${side}'` : side;
    const [one, two] = roll({ faces: [6, 6] });
    const hits = one + two - (parried ? 2 : 0) >= sides[side].need;
    if (hits) sides[other(side)].hp -= roll({ faces: [6] })[0];
    return hits;
  }

  function evenRound() {
    const skips = { ...owes };
    owes.a = owes.b = false;
    for (const side of [first, other(first)]) {
      if (skips[side]) continue;
      const foe = other(side);
      const parried = sides[foe].parries && gap(foe) >= -1;
      blow(side, parried);
      if (parried) (side === first && !skips[foe] ? skips : owes)[foe] = true;
    }
  }

  function unevenRound(short) {
    const orders = ORDERS[gap(short) < 8 ? "middling" : "wide"][sides[short].parries ? "parry" : "plain"];
    let turned = false;
    for (const letter of orders[first === short ? "S" : "L"]) {
      if (letter === "P") turned = !blow(other(short), true);
      else if (letter === "L") blow(other(short));
      else if (letter === "S" || turned) blow(short);
    }
  }

  const short = gap("a") > 0 ? "a" : "b";
  const logs = Array.from({ length: rounds }, (_, index) => {
    log = "";
    if (index > 0 && gap(short) >= 2) first = short;
    if (gap(short) < 4) evenRound();
    else unevenRound(short);
    return log;
  });
  return { logs, hp: [Math.max(0, sides.a.hp), Math.max(0, sides.b.hp)] };
}
