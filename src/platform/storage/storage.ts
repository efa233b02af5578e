export type Chunks = AsyncIterable<Uint8Array>

export interface StoredFile {
  name: string
  bytes: number
  writtenAt: Date
}

/**
 * Files by name, wherever they are kept. A name has no folders in it, and does not begin with a dot.
 * A failure that a person can put right is a `Refusal`, with the code `disk` or `bucket`.
 */
export interface Storage {
  /** Where it is, for a message that a person reads. */
  place: string
  /** A file appears whole or not at all, and replaces any other of its name. */
  put: (name: string, content: Buffer | Chunks) => Promise<void>
  get: (name: string) => Promise<Buffer<ArrayBuffer> | null>
  /** For a file of any size. Nothing is opened until the first chunk is asked for. */
  read: (name: string) => AsyncGenerator<Buffer>
  /** One that is already gone is no error. */
  delete: (name: string) => Promise<void>
  list: () => Promise<StoredFile[]>
  /** Makes a local `file` of it that outlives its deletion. False if there is none. */
  copyTo: (name: string, file: string) => Promise<boolean>
}

/** The bytes of each file, by name. */
export async function sizesIn(storage: Storage): Promise<Map<string, number>> {
  return new Map((await storage.list()).map(({ name, bytes }) => [name, bytes]))
}
