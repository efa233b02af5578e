import { currentEdition, keepPage, recallPage } from './store.mjs'

/** For what every page reads alike: it is kept as long as a page is. Callers share the value, so none may change it. */
export async function onceAnEdition<Value extends object>(
  name: string,
  read: () => Promise<Value>,
): Promise<Value> {
  const key = `reading ${name}`
  const kept = recallPage(key) as Value | null
  if (kept) return kept
  const edition = currentEdition()
  const value = await read()
  keepPage(key, value, edition)
  return value
}
