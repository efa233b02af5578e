// Photos wait for their upload in IndexedDB, because `localStorage` holds only a few of them.

const STORE = 'photos'

/** Also stands in for the database where that is full or forbidden, for as long as the page lives. */
const inMemory = new Map<string, Blob>()

function inStore<Value>(
  mode: IDBTransactionMode,
  ask: (store: IDBObjectStore) => IDBRequest<Value>,
): Promise<Value> {
  return new Promise<IDBDatabase>((resolve, reject) => {
    const opening = indexedDB.open('berriro:listing')
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE)
    opening.onsuccess = () => {
      resolve(opening.result)
    }
    opening.onerror = reject
  }).then((database) =>
    new Promise<Value>((resolve, reject) => {
      const transaction = database.transaction(STORE, mode)
      const request = ask(transaction.objectStore(STORE))
      transaction.oncomplete = () => {
        resolve(request.result)
      }
      transaction.onabort = reject
    }).finally(() => {
      database.close()
    }),
  )
}

export const keptPhotos = {
  async put(uid: string, photo: Blob): Promise<void> {
    inMemory.set(uid, photo)
    // As bytes, because Safari stores no `Blob` in a private tab.
    const bytes = await photo.arrayBuffer()
    await inStore('readwrite', (store) => store.put(bytes, uid)).catch(() => null)
  },
  async get(uid: string): Promise<Blob | null> {
    const held = inMemory.get(uid)
    if (held) return held
    const bytes = await inStore<unknown>('readonly', (store) => store.get(uid)).catch(() => null)
    return bytes instanceof ArrayBuffer ? new Blob([bytes]) : null
  },
  async delete(uid: string): Promise<void> {
    inMemory.delete(uid)
    await inStore('readwrite', (store) => store.delete(uid)).catch(() => null)
  },
}
