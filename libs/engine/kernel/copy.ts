// A deep copy of plain data. Copying libraries add properties one at a time, which turns a record
// with many fields into a hash table and slows every later read of it; a spread keeps its layout.
export function copied<Value>(value: Value): Value {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(copied) as Value;
  const copy = { ...value };
  for (const key in copy) {
    const inner = copy[key];
    if (typeof inner === 'object' && inner !== null) copy[key] = copied(inner);
  }
  return copy;
}
