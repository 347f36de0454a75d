export { transformMoments, transformRows } from "./apply.ts";
export { narrowTransforms } from "./narrow.ts";
export { quadraticDistances } from "./quadratic.ts";
export { isTransform } from "./transforms.ts";
