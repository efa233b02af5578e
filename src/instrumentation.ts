/** Next calls this once, before it answers any request. */
export async function register(): Promise<void> {
  if (process.env.NEXT_RUNTIME === 'nodejs') {
    const [{ fail }, { inBackground }] = [
      await import('./cli/fail'),
      await import('./platform/runtime/shutdown'),
    ]
    // Left to itself, Next would stay up after a failure here, and answer 500 for good.
    await inBackground(async () => (await import('./cli/start-shop')).startShop()).catch(fail)
  }
}
