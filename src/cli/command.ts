import type { PayloadRequest } from 'payload'

/** What to do once the shop is open. The text that it gives is printed on standard output. */
export type Work = (req: PayloadRequest) => Promise<string | undefined>

export interface Command {
  /** For the help: each way to call it, and what that does. */
  usage: Record<string, string>
  /** It works on an earlier release's database, which is then not migrated. */
  keepSchema?: boolean
  /** What to do instead, when a running shop has the embedded database. */
  whileRunning?: string
  /** Reads the arguments before anything is opened. Gives nothing when they fit no usage. */
  parse: (args: string[]) => Work | undefined | Promise<Work | undefined>
}
