/** A map or a weak map. */
type Known<Key, Value> = Pick<Map<Key, Value>, "get" | "has"> & { set(key: Key, value: Value): unknown };

/** The value for a key, which is made the first time that it is asked for. It may be undefined. */
export function remembered<Key, Value>(known: Known<Key, Value>, key: Key, make: () => Value): Value {
  const value = known.get(key);
  if (value !== undefined || known.has(key)) return value as Value;
  const made = make();
  known.set(key, made);
  return made;
}
