/** Remembers the results for the last few keys. A failure is not remembered. */
export function latest<T>(count: number): (key: string, make: () => Promise<T>) => Promise<T> {
  const results = new Map<string, Promise<T>>();
  return (key, make) => {
    const known = results.get(key);
    // The oldest goes first, so that large data are not held twice over.
    results.delete(key);
    if (results.size >= count) results.delete(results.keys().next().value as string);
    const result = known ?? make();
    results.set(key, result);
    result.catch(() => results.get(key) === result && results.delete(key));
    return result;
  };
}
