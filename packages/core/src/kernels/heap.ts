let memory: WebAssembly.Memory | undefined;

/** The scratch memory that kernels work in. Nothing stays there from one operation to the next. */
export let heap: Float64Array = new Float64Array(0);

function sharedMemory(): WebAssembly.Memory | undefined {
  memory ??= globalThis.WebAssembly && new WebAssembly.Memory({ initial: 1 });
  return memory;
}

/** The heap, with room for `size` doubles. Views taken earlier are no longer valid. */
export function reserve(size: number): Float64Array {
  if (size > heap.length) {
    const shared = sharedMemory();
    shared?.grow(Math.ceil((size * 8 - shared.buffer.byteLength) / 65536) + 1);
    heap = shared ? new Float64Array(shared.buffer) : new Float64Array(size);
  }
  return heap;
}

/** The compiled kernels, or their plain twins where WebAssembly SIMD is absent or forbidden. */
export function loadKernels<Kernels>(base64: string, plain: Kernels): Kernels {
  try {
    const module = new WebAssembly.Module(Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0)));
    const env = { memory: sharedMemory() as WebAssembly.Memory };
    return new WebAssembly.Instance(module, { env }).exports as Kernels;
  } catch {
    return plain;
  }
}

export function roundUp(count: number, multiple: number): number {
  return Math.ceil(count / multiple) * multiple;
}
