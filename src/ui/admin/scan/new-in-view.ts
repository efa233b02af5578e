/** About two seconds. Frames are counted and not time, so that a phone that stalls does not take a tag for gone. */
const FRAMES_TO_LEAVE = 20

/** Told the codes in each frame, it gives those that have just come into view. One that blurs for a moment has not left. */
export function newInView(): (codes: string[]) => string[] {
  const lastSeen = new Map<string, number>()
  let frame = 0
  return (codes) => {
    frame += 1
    const arrived = [...new Set(codes)].filter(
      (code) => frame - (lastSeen.get(code) ?? -Infinity) > FRAMES_TO_LEAVE,
    )
    for (const code of codes) lastSeen.set(code, frame)
    return arrived
  }
}
