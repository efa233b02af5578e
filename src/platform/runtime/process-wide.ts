/**
 * One value for the whole process. A module variable is not that: Next bundles a module once for
 * each kind of entry point, and again on every hot reload.
 */
export function processWide<Value>(name: string, create: () => Value): Value {
  const store = globalThis as Record<symbol, Value | undefined>
  return (store[Symbol.for(`berriro.${name}`)] ??= create())
}
