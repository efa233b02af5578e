import { processWide } from './process-wide'

const background = processWide('background-work', () => ({
  stopping: false,
  underWay: new Set<Promise<void>>(),
}))

/** For work that no request waits for. A shop that is stopping lets it end, and begins no more. */
export async function inBackground(work: () => Promise<void>): Promise<void> {
  if (background.stopping) return
  const running = work()
  background.underWay.add(running)
  await running.finally(() => background.underWay.delete(running))
}

export async function finishBackgroundWork(): Promise<void> {
  background.stopping = true
  await Promise.allSettled(background.underWay)
}
