import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

export const here = (path) => fileURLToPath(new URL(path, import.meta.url));

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** The median of up to five runs, in milliseconds. Slow work stops after ten seconds. peer.py does the same. */
export function timed(work) {
  const times = [];
  let result;
  for (let spent = 0; times.length < 5 && spent < 10_000; spent += times.at(-1)) {
    const start = performance.now();
    result = work();
    times.push(performance.now() - start);
  }
  return { ms: median(times), result };
}

/** Runs peer.py. Settings that hold OpenBLAS to an older processor would be unfair to it. */
export function peer(...words) {
  const {
    OPENBLAS_CORETYPE: _core,
    OPENBLAS_L2_SIZE: _cache,
    NODE_EXTRA_CA_CERTS: _certificates,
    ...env
  } = process.env;
  const python = process.env.PYTHON ?? "python3";
  const { status, stdout, stderr, error } = spawnSync(python, [here("peer.py"), ...words], {
    env,
    encoding: "utf8",
    maxBuffer: 2 ** 28,
  });
  if (status !== 0)
    throw new Error(`${python} could not run the peer; see docs/performance.md.\n${error ?? stderr}`);
  return JSON.parse(stdout);
}

export function printTable(head, rows) {
  const lines = [head, head.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`);
  console.log(`\n${lines.join("\n")}`);
}
