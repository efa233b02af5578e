/** A distant bucket spends most of a small file's time on the way there and back. */
const AT_ONCE = 6

/** Does `work` for each, several at a time. After a failure it starts no more, and throws once the rest have ended. */
export async function severalAtOnce<Item>(
  items: Iterable<Item>,
  work: (item: Item) => Promise<unknown>,
): Promise<void> {
  const waiting = [...items].reverse()
  const failures: unknown[] = []
  async function worker(): Promise<void> {
    while (waiting.length > 0 && failures.length === 0) {
      await work(waiting.pop() as Item).catch((error: unknown) => failures.push(error))
    }
  }
  await Promise.all(Array.from({ length: AT_ONCE }, worker))
  if (failures.length > 0) throw failures[0]
}
