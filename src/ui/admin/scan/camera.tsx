'use client'

import { type ReactNode, useEffect, useEffectEvent, useRef, useState, useSyncExternalStore } from 'react'

import { newInView } from './new-in-view'

const BETWEEN_FRAMES_MS = 80

const BACK_CAMERA = { facingMode: 'environment', width: { ideal: 1280 }, height: { ideal: 720 } }

const FAULTS: Partial<Record<string, string>> = {
  NotAllowedError: 'El navegador no deja usar la cámara: dale permiso en los ajustes de este sitio',
  NotFoundError: 'Este dispositivo no tiene cámara',
  NotReadableError: 'Otra aplicación está usando la cámara',
}

function faultOf(error: unknown): string {
  if (!isSecureContext) return 'La cámara solo funciona si la dirección de la tienda empieza por https'
  const known = error instanceof DOMException ? FAULTS[error.name] : undefined
  return known ?? 'No se pudo preparar la cámara: comprueba la conexión y vuelve a intentarlo'
}

async function watch(
  video: HTMLVideoElement,
  signal: AbortSignal,
  onFrame: (codes: string[]) => void,
): Promise<void> {
  const isOver = (): boolean => signal.aborted
  const stream = await navigator.mediaDevices.getUserMedia({ video: BACK_CAMERA })
  try {
    if (isOver()) return
    video.srcObject = stream
    const read = await (await import('./barcode-reader')).barcodeReader()
    while (!isOver()) {
      if (!stream.active) throw new DOMException('The camera was taken away', 'NotReadableError')
      const codes = await read(video)
      if (!isOver()) onFrame(codes)
      await new Promise((resolve) => setTimeout(resolve, BETWEEN_FRAMES_MS))
    }
  } finally {
    for (const track of stream.getTracks()) track.stop()
  }
}

function onVisibilityChange(listener: () => void): () => void {
  document.addEventListener('visibilitychange', listener)
  return () => {
    document.removeEventListener('visibilitychange', listener)
  }
}

interface Props {
  /** It lets go of the camera meanwhile, and remembers what was in view. */
  paused: boolean
  onRead: (code: string) => void
  onFault: (message: string) => void
}

/** The back camera, on for as long as it is rendered and the page is in front. */
export function Camera({ paused, onRead, onFault }: Props): ReactNode {
  const video = useRef<HTMLVideoElement>(null)
  const [arrivals] = useState(newInView)
  const hidden = useSyncExternalStore(onVisibilityChange, () => document.hidden)
  const fail = useEffectEvent(onFault)
  const take = useEffectEvent((codes: string[]) => {
    // Behind a dialog nobody is aiming it.
    if (!document.querySelector('dialog[open]')) for (const code of arrivals(codes)) onRead(code)
  })

  useEffect(() => {
    if (paused || hidden || !video.current) return
    const watching = new AbortController()
    watch(video.current, watching.signal, take).catch((error: unknown) => {
      if (!watching.signal.aborted) fail(faultOf(error))
    })
    return () => {
      watching.abort()
    }
  }, [paused, hidden])

  return (
    <div className="scan-camera" hidden={paused}>
      <video ref={video} autoPlay muted playsInline aria-label="Lo que ve la cámara" />
    </div>
  )
}
