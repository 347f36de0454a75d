// Products of matrices. src/kernels/plain/products.ts is its twin, and says what each function does.

function addTo(target: usize, sum: v128): void {
  v128.store(target, f64x2.add(v128.load(target), sum));
}

// A 4 × 4 tile keeps its eight sums and its operands in the sixteen registers of x64.
function addTile(target: usize, stride: usize, left: usize, right: usize, depth: usize): void {
  let a0 = f64x2.splat(0);
  let a1 = a0;
  let b0 = a0;
  let b1 = a0;
  let c0 = a0;
  let c1 = a0;
  let d0 = a0;
  let d1 = a0;
  const end = left + depth * 32;
  do {
    const low = v128.load(right);
    const high = v128.load(right, 16);
    let factor = v128.load64_splat(left);
    a0 = f64x2.add(a0, f64x2.mul(factor, low));
    a1 = f64x2.add(a1, f64x2.mul(factor, high));
    factor = v128.load64_splat(left, 8);
    b0 = f64x2.add(b0, f64x2.mul(factor, low));
    b1 = f64x2.add(b1, f64x2.mul(factor, high));
    factor = v128.load64_splat(left, 16);
    c0 = f64x2.add(c0, f64x2.mul(factor, low));
    c1 = f64x2.add(c1, f64x2.mul(factor, high));
    factor = v128.load64_splat(left, 24);
    d0 = f64x2.add(d0, f64x2.mul(factor, low));
    d1 = f64x2.add(d1, f64x2.mul(factor, high));
    left += 32;
    right += 32;
  } while (left < end);
  addTo(target, a0);
  addTo(target + 16, a1);
  target += stride;
  addTo(target, b0);
  addTo(target + 16, b1);
  target += stride;
  addTo(target, c0);
  addTo(target + 16, c1);
  target += stride;
  addTo(target, d0);
  addTo(target + 16, d1);
}

export function addProduct(
  target: usize,
  left: usize,
  right: usize,
  rows: usize,
  columns: usize,
  depth: usize,
  band: usize,
): void {
  // A strip of `left` stays in the cache while all of `right` passes it.
  const strip = (24576 / depth + 4) & ~3;
  for (let first: usize = 0; first < rows; first += strip) {
    for (let j: usize = 0; j < columns; j += 4) {
      for (let i = left === right ? max(first, j) : first; i < min(rows, first + strip); i += 4) {
        addTile(
          (target + i * columns + j) * 8,
          columns * 8,
          (left + i * depth) * 8,
          (right + j * depth) * 8,
          min(depth, band + j + 4),
        );
      }
    }
  }
}

export function interleave(target: usize, source: usize, centre: usize, rows: usize, width: usize): void {
  target *= 8;
  const stride = width * 8;
  for (let i: usize = 0; i < rows; i += 4) {
    let from = (source + i * width) * 8;
    for (let at = centre * 8, end = at + stride; at < end; at += 8, from += 8, target += 32) {
      const shift = v128.load64_splat(at);
      const low = v128.load64_lane(from + stride, v128.load64_zero(from), 1);
      const high = v128.load64_lane(from + stride * 3, v128.load64_zero(from + stride * 2), 1);
      v128.store(target, f64x2.sub(low, shift));
      v128.store(target, f64x2.sub(high, shift), 16);
    }
  }
}
