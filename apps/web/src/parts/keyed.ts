/** Pairs items with keys, for lists whose entries are told apart only by their place. */
export function keyed<T>(items: readonly T[]): { item: T; place: number; key: string }[] {
  return items.map((item, place) => ({ item, place, key: String(place) }));
}
