import { type Arena, type Matrix, sizeOf } from './matrices.ts';

/** The polynomial of one Newton-Schulz iteration, which moves every singular value towards 1 (Jordan et al. 2024). */
const [LINEAR, CUBIC, QUINTIC] = [3.4445, -4.775, 2.0315];
const ITERATIONS = 3;
const MOMENTUM = 0.9;

/**
 * A step of Muon. It moves a matrix of weights against Nesterov's momentum, made nearly orthogonal so that no few patterns
 * drown the others, and by `rate` in the root mean square. It updates `momentum`, and overwrites `gradient`.
 */
export function muonStep(arena: Arena, weights: Matrix, gradient: number, momentum: number, rate: number): void {
  const { addScaled, dot } = arena.kernels;
  const size = sizeOf(weights);
  addScaled(momentum, momentum, MOMENTUM - 1, size);
  addScaled(momentum, gradient, 1, size);
  addScaled(gradient, momentum, MOMENTUM, size);
  arena.briefly(() => {
    const { at } = orthogonalised(arena, { ...weights, at: gradient });
    addScaled(weights.at, at, -rate / Math.sqrt(dot(at, at, size) / size + 1e-12), size);
  });
}

function orthogonalised(arena: Arena, matrix: Matrix): Matrix {
  const { addScaled, dot } = arena.kernels;
  const isTall = matrix.rows >= matrix.width;
  const side = Math.min(matrix.rows, matrix.width);
  let x = matrix;
  for (let iteration = 0; iteration < ITERATIONS; iteration++) {
    const next = arena.zeros(x.rows, x.width);
    arena.briefly(() => {
      const [rows, columns] = [arena.packRows(x), arena.packColumns(x)];
      const [gram, square, polynomial] = [0, 1, 2].map(() => arena.zeros(side, side));
      arena.multiply(gram, isTall ? columns : rows, isTall ? columns : rows);
      const packed = arena.packRows(gram);
      arena.multiply(square, packed, packed);
      // The first iteration also brings the singular values under 1.
      const scale = iteration === 0 ? 1 / Math.sqrt(Math.sqrt(dot(gram.at, gram.at, side * side)) + 1e-6) : 1;
      addScaled(polynomial.at, gram.at, CUBIC * scale ** 3, side * side);
      addScaled(polynomial.at, square.at, QUINTIC * scale ** 5, side * side);
      for (let at = 0; at < side; at++) arena.floats[polynomial.at / 4 + at * (side + 1)] += LINEAR * scale;
      if (isTall) arena.multiply(next, rows, arena.packRows(polynomial));
      else arena.multiply(next, arena.packRows(polynomial), columns);
    });
    x = next;
  }
  return x;
}
