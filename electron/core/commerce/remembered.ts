const MAX_REMEMBERED = 100_000;

/** For what a file repeats on many rows. `compute` must not give undefined. */
export function remembered<Key, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const known = new Map<Key, Value>();
  return (key) => {
    let value = known.get(key);
    if (value === undefined) {
      if (known.size >= MAX_REMEMBERED) known.clear();
      known.set(key, (value = compute(key)));
    }
    return value;
  };
}
