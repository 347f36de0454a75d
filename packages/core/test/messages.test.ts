import { expect, onTestFinished, test } from "vitest";
import { fail } from "../src/index.ts";
import { ENGLISH, firstFew, message, say, setting, setWording } from "../src/messages/index.ts";

const skipped = (count, file) =>
  message("test.skipped", "Skipped {count, plural, one {# line} other {# lines}} of {file}. Set {remedy}.", {
    count,
    file,
    remedy: setting("skip", 0),
  });

test("plurals follow the count, and users' text stays text", () => {
  expect(say(skipped(1, "{count}#.csv"))).toBe("Skipped 1 line of {count}#.csv. Set { skip: 0 }.");
  expect(say(skipped(1234567, "a"))).toContain("1,234,567 lines");
  expect(say(firstFew(["a", "b", "c"], 2))).toBe("a, b and 1 more");
});

test("an app's wording changes what is said, but not an error's English", () => {
  onTestFinished(() => setWording({ catalogue: undefined, ...ENGLISH }));
  setWording({
    locale: "de",
    catalogue: { "test.skipped": "{file}: {count} Zeilen. {remedy}" },
    setting: ({ setting: name, value }) => `--${name} ${value}`,
  });
  const detail = skipped(3, "a");
  expect(say(structuredClone(detail))).toBe("a: 3 Zeilen. --skip 0");
  expect(() => fail("BAD_FILE", detail)).toThrow(
    expect.objectContaining({ message: "Skipped 3 lines of a. Set { skip: 0 }.", detail }),
  );
});
