/** Files by name, wherever they are kept. A name has no folders in it, and does not begin with a dot. */
export interface Storage {
  /** Where it is, for a message that a person reads. */
  place: string
  /** A file appears whole or not at all, and replaces any other of its name. */
  put: (name: string, content: Buffer | AsyncIterable<Buffer>) => Promise<void>
  get: (name: string) => Promise<Buffer<ArrayBuffer> | null>
  /** One that is already gone is no error. */
  delete: (name: string) => Promise<void>
  list: () => Promise<string[]>
  /** Makes a local `file` of it that outlives its deletion. False if there is none. */
  copyTo: (name: string, file: string) => Promise<boolean>
}
