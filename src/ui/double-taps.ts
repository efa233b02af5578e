/** Longer than a double tap, and shorter than reading what has appeared and deciding on it. */
const COVERED_MS = 500
/** The two halves of a double tap land within a fingertip of each other. */
const RADIUS_PX = 24

/**
 * After a button or link is tapped, an invisible patch covers that spot for a moment. The second half of a double tap
 * lands on it, and neither repeats the first nor presses whatever has moved under the finger. What is meant to be
 * tapped in quick succession is marked `data-quick-taps`.
 */
export function absorbDoubleTaps(): void {
  const styles = document.createElement('style')
  let timer: ReturnType<typeof setTimeout> | undefined

  function cover({ target, detail: taps, clientX, clientY }: MouseEvent): void {
    const control = target instanceof Element ? target.closest('button, a') : null
    if (taps === 0 || !control || control.closest('[data-quick-taps]')) return
    // A modal dialog lies over the whole page, so it needs a patch of its own.
    styles.textContent = `html::after, dialog[open]::after {
      content: ''; position: fixed; z-index: 2147483647; cursor: pointer; touch-action: manipulation;
      left: ${String(clientX - RADIUS_PX)}px; top: ${String(clientY - RADIUS_PX)}px; padding: ${String(RADIUS_PX)}px;
    }`
    document.head.append(styles)
    clearTimeout(timer)
    timer = setTimeout(() => {
      styles.remove()
    }, COVERED_MS)
  }
  window.addEventListener('click', cover, { capture: true })
}
