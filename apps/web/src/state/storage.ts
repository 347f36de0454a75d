// The browser's storage may be forbidden, full or damaged, and the page must work all the same.

/** "localStorage" is shared by all tabs, and "sessionStorage" is this tab's own. */
type Area = "localStorage" | "sessionStorage";

function attempt<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

export function readStored(area: Area, key: string): Record<string, unknown> {
  return { ...attempt(() => JSON.parse(window[area].getItem(key) ?? "{}")) };
}

/** Says whether it was kept. Without a value, the key is removed. */
export function writeStored(area: Area, key: string, value?: object): boolean {
  const write = (): true => {
    if (value) window[area].setItem(key, JSON.stringify(value));
    else window[area].removeItem(key);
    return true;
  };
  return attempt(write) ?? false;
}

export function storedKeys(area: Area, prefix: string): string[] {
  return (attempt(() => Object.keys(window[area])) ?? []).filter((key) => key.startsWith(prefix));
}

/** `crypto.randomUUID` is absent from a page that is served without TLS. */
export function newId(): string {
  return crypto.getRandomValues(new Uint32Array(2)).join("-");
}
