// Rows less their means, ready for a product.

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
