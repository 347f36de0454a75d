// AssemblyScript: the loops over rows, two doubles at a time. src/kernels/plain-rows.ts is its plain
// twin and says what each function does. Arguments count doubles; addresses count bytes.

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

export function distances(
  target: usize,
  source: usize,
  points: usize,
  rows: usize,
  count: usize,
  width: usize,
): void {
  target *= 8;
  const stride = width * 8;
  for (let row = source * 8; rows > 0; rows--, row += stride) {
    let point = points * 8;
    for (let k: usize = 0; k < count; k++, point += stride, target += 8) {
      let low = f64x2.splat(0);
      let high = low;
      let at: usize = 0;
      for (; at + 32 <= stride; at += 32) {
        const first = f64x2.sub(v128.load(row + at), v128.load(point + at));
        const second = f64x2.sub(v128.load(row + at, 16), v128.load(point + at, 16));
        low = f64x2.add(low, f64x2.mul(first, first));
        high = f64x2.add(high, f64x2.mul(second, second));
      }
      low = f64x2.add(low, high);
      let sum = f64x2.extract_lane(low, 0) + f64x2.extract_lane(low, 1);
      for (; at < stride; at += 8) {
        const difference = load<f64>(row + at) - load<f64>(point + at);
        sum += difference * difference;
      }
      store<f64>(target, sum);
    }
  }
}

export function addRows(
  sums: usize,
  origins: usize,
  source: usize,
  tags: usize,
  rows: usize,
  width: usize,
): void {
  const stride = width * 8;
  for (let i: usize = 0, row = source * 8; i < rows; i++, row += stride) {
    const offset = <usize>load<f64>((tags + i) * 8) * stride;
    const sum = sums * 8 + offset;
    const origin = origins * 8 + offset;
    const weight = load<f64>((tags + rows + i) * 8);
    let at: usize = 0;
    for (; at + 16 <= stride; at += 16) {
      addTo(sum + at, f64x2.mul(f64x2.splat(weight), f64x2.sub(v128.load(row + at), v128.load(origin + at))));
    }
    if (at < stride)
      store<f64>(sum + at, load<f64>(sum + at) + weight * (load<f64>(row + at) - load<f64>(origin + at)));
  }
}

export function deviations(
  target: usize,
  source: usize,
  means: usize,
  picks: usize,
  rows: usize,
  width: usize,
): void {
  const stride = width * 8;
  for (let i: usize = 0, pick = picks * 8; i < rows; i++, pick += 24) {
    const row = source * 8 + <usize>load<f64>(pick) * stride;
    const mean = means * 8 + <usize>load<f64>(pick, 8) * stride;
    const root = v128.load64_splat(pick, 16);
    for (let at: usize = 0, to = target * 8 + i * 32; at < stride; at += 32, to += rows * 32) {
      v128.store(to, f64x2.mul(root, f64x2.sub(v128.load(row + at), v128.load(mean + at))));
      v128.store(to, f64x2.mul(root, f64x2.sub(v128.load(row + at, 16), v128.load(mean + at, 16))), 16);
    }
  }
}
