/** Next calls this once, before it answers any request. */
export async function register(): Promise<void> {
  if (process.env.NEXT_RUNTIME === 'nodejs') await (await import('./cli/serve')).startShop()
}
