// AssemblyScript: the inner loops of the decompositions. src/kernels/plain-vectors.ts is its plain
// twin and says what each function does. Arguments count doubles; addresses count bytes.

export function dot(left: usize, right: usize, length: usize): f64 {
  let a = f64x2.splat(0);
  let b = a;
  let c = a;
  let d = a;
  left *= 8;
  right *= 8;
  for (const end = left + length * 8; left < end; left += 64, right += 64) {
    a = f64x2.add(a, f64x2.mul(v128.load(left), v128.load(right)));
    b = f64x2.add(b, f64x2.mul(v128.load(left, 16), v128.load(right, 16)));
    c = f64x2.add(c, f64x2.mul(v128.load(left, 32), v128.load(right, 32)));
    d = f64x2.add(d, f64x2.mul(v128.load(left, 48), v128.load(right, 48)));
  }
  a = f64x2.add(f64x2.add(a, b), f64x2.add(c, d));
  return f64x2.extract_lane(a, 0) + f64x2.extract_lane(a, 1);
}

export function rotate(left: usize, right: usize, length: usize, cosine: f64, sine: f64): void {
  const c = f64x2.splat(cosine);
  const s = f64x2.splat(sine);
  left *= 8;
  right *= 8;
  for (const end = left + length * 8; left < end; left += 32, right += 32) {
    const x0 = v128.load(left);
    const y0 = v128.load(right);
    const x1 = v128.load(left, 16);
    const y1 = v128.load(right, 16);
    v128.store(left, f64x2.sub(f64x2.mul(c, x0), f64x2.mul(s, y0)));
    v128.store(right, f64x2.add(f64x2.mul(s, x0), f64x2.mul(c, y0)));
    v128.store(left, f64x2.sub(f64x2.mul(c, x1), f64x2.mul(s, y1)), 16);
    v128.store(right, f64x2.add(f64x2.mul(s, x1), f64x2.mul(c, y1)), 16);
  }
}

export function eliminate(row: usize, stride: usize, pivot: usize, from: usize, to: usize): void {
  const end = row * 8;
  stride *= 8;
  pivot *= 8;
  for (from *= 8; from < to * 8; from += 64) {
    const target = end + from;
    let a = v128.load(target);
    let b = v128.load(target, 16);
    let c = v128.load(target, 32);
    let d = v128.load(target, 48);
    for (let earlier: usize = 0; earlier < end; earlier += stride) {
      const factor = v128.load64_splat(earlier + pivot);
      const source = earlier + from;
      a = f64x2.sub(a, f64x2.mul(factor, v128.load(source)));
      b = f64x2.sub(b, f64x2.mul(factor, v128.load(source, 16)));
      c = f64x2.sub(c, f64x2.mul(factor, v128.load(source, 32)));
      d = f64x2.sub(d, f64x2.mul(factor, v128.load(source, 48)));
    }
    v128.store(target, a);
    v128.store(target, b, 16);
    v128.store(target, c, 32);
    v128.store(target, d, 48);
  }
}
