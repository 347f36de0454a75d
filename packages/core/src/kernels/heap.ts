let memory: WebAssembly.Memory | undefined;

/** The scratch memory that kernels work in. Nothing stays there from one operation to the next. */
export let heap: Float64Array = new Float64Array(0);

/** A heap past this size is given back when a small one will do. */
const LARGE = 2 ** 24;

/** The heap, with room for `size` doubles. It may be a new one, so kernels are fetched after this. */
export function reserve(size: number): Float64Array {
  if (size > heap.length || (heap.length > LARGE && size * 16 < heap.length)) {
    // Growing a memory would detach its buffer, after which V8 checks every typed array in the program.
    const pages = Math.ceil((size * 1.25) / 8192) + 8;
    memory = globalThis.WebAssembly && new WebAssembly.Memory({ initial: pages });
    heap = memory ? new Float64Array(memory.buffer) : new Float64Array(pages * 8192);
  }
  return heap;
}

/** Gives the compiled kernels for the current heap, or their plain twins where WebAssembly SIMD is absent or forbidden. */
export function kernelsOf<Kernels>(hex: string, plain: Kernels): () => Kernels {
  let module: WebAssembly.Module | null | undefined;
  let kernels = plain;
  let boundTo: Float64Array | undefined;
  return () => {
    if (boundTo === heap || module === null) return kernels;
    boundTo = heap;
    try {
      module ??= new WebAssembly.Module(
        Uint8Array.from(hex.match(/../g) ?? [], (byte) => Number.parseInt(byte, 16)),
      );
      kernels = new WebAssembly.Instance(module, { env: { memory: memory as WebAssembly.Memory } })
        .exports as Kernels;
    } catch {
      module = null;
      kernels = plain;
    }
    return kernels;
  };
}

export function roundUp(count: number, multiple: number): number {
  return Math.ceil(count / multiple) * multiple;
}
