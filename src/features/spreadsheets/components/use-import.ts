import { useState } from 'react'

import { FILE_LIMITS, fileRefusal } from '@/platform/spreadsheet/read/limits'

import type { ImportKind } from '../kinds'
import type { Progress, Report } from '../report'
import { sendFile } from './send-file'

interface State {
  /** Read once, so that what is imported is what was previewed even if the file is saved again. */
  file?: { name: string; bytes: ArrayBuffer }
  working?: boolean
  progress?: Progress
  report?: Report
  error?: string
}

const CHANGED_MEANWHILE = 'La tienda ha cambiado desde la vista previa: revisa esta nueva antes de importar'

export function useImport(
  kind: ImportKind,
): State & { choose: (file: File) => Promise<void>; apply: () => Promise<void> } {
  const [state, setState] = useState<State>({})

  async function send(file: NonNullable<State['file']>, preview?: Report): Promise<void> {
    const waiting = { file, report: preview, working: true }
    setState(waiting)
    const result = await sendFile(kind, file.bytes, preview?.fingerprint, (progress) => {
      setState({ ...waiting, progress })
    })
    if (!result.ok) setState({ file, report: preview, error: result.message })
    else
      setState({
        file,
        report: result.value,
        error: preview && !result.value.applied ? CHANGED_MEANWHILE : undefined,
      })
  }

  return {
    ...state,
    async choose(file) {
      const tooLarge = file.size > FILE_LIMITS.bytes
      const bytes = tooLarge ? undefined : await file.arrayBuffer().catch(() => undefined)
      if (bytes) await send({ name: file.name, bytes })
      else setState({ error: tooLarge ? fileRefusal('too_large').message : 'No se pudo abrir el archivo' })
    },
    async apply() {
      if (state.file) await send(state.file, state.report)
    },
  }
}
