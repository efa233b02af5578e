import { toast } from '@payloadcms/ui'
import { useCallback, useEffect, useRef, useState } from 'react'

import type { Day } from '@/domain/days'
import { failure, type Result } from '@/domain/result'
import { useSending } from '@/ui/admin/pending-queue'
import { useStored } from '@/ui/device-store'

import type { Draft } from '../drafts'
import type { Waiting } from '../queries/read-drafts'
import { listingApi } from './api'
import { keptPhotos } from './kept-photos'
import { afterStep, forgetPhoto, type Step, steps, type Upload, uploads } from './queues'

const POLL_MS = 4_000
const PHOTO_LOST = 'Este dispositivo no ha podido guardar la foto: repítela'

export interface ShownDraft extends Draft {
  /** Its photo, while that is on this device, and how much of it has gone. */
  upload?: Upload & { sent: number }
}

interface Drafts {
  drafts: ShownDraft[]
  today: Day
  /** Why what is waiting is not going through. */
  holdUp: string | null
  reload: () => Promise<void>
}

/** What the shop has, which other devices change too. */
function useWaiting(initial: Waiting): [Waiting, () => Promise<void>] {
  const [waiting, setWaiting] = useState(initial)
  const turns = useRef({ asked: 0, shown: 0 })

  const reload = useCallback(async () => {
    const turn = ++turns.current.asked
    const result = await listingApi.waiting()
    if (!result.ok || turn < turns.current.shown) return
    turns.current.shown = turn
    setWaiting(result.value)
  }, [])

  useEffect(() => {
    // Back shows the page as it was first drawn.
    const first = setTimeout(() => void reload())
    const again = setInterval(() => {
      if (!document.hidden) void reload()
    }, POLL_MS)
    return () => {
      clearTimeout(first)
      clearInterval(again)
    }
  }, [reload])
  return [waiting, reload]
}

async function sendStep({ uid, garment, changes }: Step): Promise<Result<unknown>> {
  const { id, size, condition, brand } = garment
  if (!changes) return listingApi.drop({ id, uid })
  const result = await listingApi.add({ id, uid, ...changes, seen: { size, condition, brand } })
  if (result.ok && result.value) toast.warning(result.value)
  return result
}

/** The shop takes a photo only for a draft that it knows of. */
function isDue({ key, fault }: Upload, unsent: Step[]): boolean {
  return !fault && !unsent.some(({ uid }) => uid === key)
}

/** The drafts, with what this device has yet to send, which it keeps sending. */
export function useDrafts(initial: Waiting): Drafts {
  const [{ drafts, today }, reload] = useWaiting(initial)
  const [progress, setProgress] = useState({ key: '', sent: 0 })
  const unsent = useStored(steps) ?? []
  const photos = useStored(uploads) ?? []

  // Each reloads before its entry leaves the queue, so that a garment is never missing from both.
  const drainSteps = useCallback(
    () =>
      steps.drain({
        isDue: () => true,
        async send(step) {
          const result = await sendStep(step)
          if (result.ok) await reload()
          return result
        },
        onRefused({ key, uid }, { message }) {
          toast.error(message)
          forgetPhoto(uid)
          steps.discard(key)
        },
      }),
    [reload],
  )
  const drainUploads = useCallback(
    () =>
      uploads.drain({
        isDue: (upload) => isDue(upload, steps.read() ?? []),
        async send({ key }) {
          const photo = await keptPhotos.get(key)
          if (!photo) return failure('lost', PHOTO_LOST)
          const result = await listingApi.upload(key, photo, (sent) => {
            setProgress({ key, sent })
          })
          if (result.ok) {
            await reload()
            forgetPhoto(key)
          }
          setProgress({ key, sent: 0 })
          return result
        },
        onRefused({ key }, { message }) {
          uploads.amend(key, { fault: message })
          void keptPhotos.delete(key)
        },
      }),
    [reload],
  )
  const stepping = useSending(drainSteps, unsent)
  const uploading = useSending(
    drainUploads,
    photos.filter((upload) => isDue(upload, unsent)),
  )

  const shown = unsent.reduce(afterStep, drafts).map((draft) => {
    const upload = photos.find(({ key }) => key === draft.uid)
    const sent = progress.key === draft.uid ? progress.sent : 0
    return upload && !draft.photo ? { ...draft, upload: { ...upload, sent } } : draft
  })
  return { drafts: shown, today, holdUp: stepping.holdUp ?? uploading.holdUp, reload }
}
