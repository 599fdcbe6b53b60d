import { manifest } from "../core/connection.ts";

export interface Point {
  x: number;
  y: number;
  elevation?: number;
}

/** The length of a move of `long` by `short` squares, for each diagonal rule in Foundry's order. */
const DIAGONAL_RULES: ((long: number, short: number) => number)[] = [
  (long) => long,
  (long, short) => long + short * (Math.SQRT2 - 1),
  (long, short) => long + short / 2,
  (long, short) => long + short,
  (long, short) => long + Math.floor(short / 2),
  (long, short) => long + Math.ceil(short / 2),
  (long, short) => long + short,
];

/** A square grid, or none. */
export class Grid {
  declare type: number;
  declare size: number;
  declare distance: number;
  declare units: string;
  readonly diagonals = manifest.grid?.diagonals ?? 0;

  constructor(config: object) {
    Object.assign(this, config);
  }

  get sizeX(): number {
    return this.size;
  }

  get sizeY(): number {
    return this.size;
  }

  get isGridless(): boolean {
    return this.type === 0;
  }

  get isSquare(): boolean {
    return this.type === 1;
  }

  get isHexagonal(): boolean {
    return this.type > 1;
  }

  measurePath(points: Point[]): { distance: number; spaces: number } {
    if (this.isHexagonal) throw new Error("The practice table cannot measure on hexes.");
    const cell = (pixels: number) => (this.isSquare ? Math.floor(pixels / this.size) : pixels / this.size);
    const total = { distance: 0, spaces: 0 };
    for (const [at, to] of points.entries()) {
      const from = points[at - 1] ?? to;
      const [across, down] = [Math.abs(cell(to.x) - cell(from.x)), Math.abs(cell(to.y) - cell(from.y))];
      const [long, short] = [Math.max(across, down), Math.min(across, down)];
      const rule = (this.isSquare && DIAGONAL_RULES[this.diagonals]) || Math.hypot;
      total.distance += rule(long, short) * this.distance;
      if (this.isSquare) total.spaces += long;
    }
    return total;
  }
}
