import { ImageOff } from 'lucide-react'
import { type ReactNode, useEffect, useState } from 'react'

import { FallibleImage } from '@/ui/fallible-image'

import { keptPhotos } from './kept-photos'
import type { ShownDraft } from './use-drafts'

function KeptPhoto({ uid }: { uid: string }): ReactNode {
  const [address, setAddress] = useState<string>()
  useEffect(() => {
    const made = keptPhotos.get(uid).then((photo) => (photo ? URL.createObjectURL(photo) : undefined))
    void made.then(setAddress)
    return () => {
      void made.then((url) => {
        if (url) URL.revokeObjectURL(url)
      })
    }
  }, [uid])
  return address && <img src={address} alt="" />
}

export function DraftPhoto({ draft: { uid, photo, upload } }: { draft: ShownDraft }): ReactNode {
  const missing = <ImageOff aria-hidden />
  const isOnItsWay = upload && !upload.fault
  return (
    <span className="draft-photo">
      {photo && <FallibleImage key={photo} src={photo} alt="" loading="lazy" fallback={missing} />}
      {!photo && (isOnItsWay ? <KeptPhoto uid={uid} /> : missing)}
      {isOnItsWay && <progress value={upload.sent} aria-label="Subiendo la foto" />}
    </span>
  )
}
