import path from 'node:path'

/** A file named on the command line. `npm run shop` moves to the project's folder, and says where it came from. */
export function typedPath(typed: string): string {
  return path.resolve(process.env.BERRIRO_TYPED_IN ?? '', typed)
}
