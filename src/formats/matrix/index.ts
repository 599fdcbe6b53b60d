export { readBlock } from "./cell.ts";
export { MATRIX_LIMIT } from "./grid.ts";
export { type Matrix, type NamedRow, readMatrix } from "./read.ts";
export { type Shape, shapeOf, WEAPON_MATRIX } from "./shape.ts";
export { type Format, writeMatrix, type WriteOptions } from "./write.ts";
