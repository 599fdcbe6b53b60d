export { readBlock } from "./cell.ts";
export { MATRIX_LIMIT } from "./grid.ts";
export { type NamedRow, readMatrix } from "./read.ts";
export { shapeOf } from "./shape.ts";
export { type Format, writeMatrix } from "./write.ts";
