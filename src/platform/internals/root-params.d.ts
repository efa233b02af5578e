// Next writes no type for this: it takes Payload's layout, at `/`, for the only root layout.
declare module 'next/root-params' {
  export function locale(): Promise<string | undefined>
}
