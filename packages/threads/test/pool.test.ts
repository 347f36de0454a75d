import { Worker } from "node:worker_threads";
import { refusal } from "@fisherkit/config/testing";
import { fail } from "@fisherkit/core";
import { message } from "@fisherkit/core/messages";
import { expect, test } from "vitest";
import { workerPool } from "../src/index.ts";
import { channelPool } from "./helpers.ts";

test("a refusal keeps its code and its message as data, and any other error is passed on", async () => {
  const detail = message("test.no", "No {what}.", { what: "rows" });
  const { workers } = channelPool(1, {
    refuse: () => fail("BAD_ROWS", detail),
    crash: () => JSON.parse("{"),
  });
  await expect(workers.run("refuse", {})).rejects.toMatchObject({ code: "BAD_ROWS", detail });
  await expect(workers.run("crash", {})).rejects.toThrow(SyntaxError);
});

test("a kept value goes to each thread once, and again after a large one has pushed it out", async () => {
  const { workers, jobs } = channelPool(2, { add: (input, kept) => input + kept });
  const [small, large] = [
    { value: 10, size: 1 },
    { value: 20, size: 2 ** 30 },
  ];
  const addAll = (kept) => Promise.all([1, 2, 3, 4].map((input) => workers.run("add", input, { kept })));
  const sent = () => jobs.filter(({ kept }) => "value" in kept).length;
  expect([await addAll(small), sent()]).toEqual([[11, 12, 13, 14], 2]);
  expect([await addAll(large), sent()]).toEqual([[21, 22, 23, 24], 4]);
  expect([await addAll(small), sent()]).toEqual([[11, 12, 13, 14], 6]);
});

test.each(["throw new Error('broken')", "process.exit(0)"])(
  "a thread that ends by %s rejects its jobs",
  async (code) => {
    const workers = workerPool(1, () => new Worker(code, { eval: true }));
    await expect(workers.run("moments", {})).rejects.toThrow(/broken|stopped/);
  },
);

test("refuses a pool without threads", () => {
  expect(() => channelPool(0)).toThrow(refusal("BAD_OPTION", "from 1 up"));
});
