import { useState } from 'react'

import { FILE_LIMITS, fileRefusal } from '@/platform/spreadsheet/read/limits'

import type { ImportKind } from '../kinds'
import type { Progress, Report } from '../report'
import { sendFile } from './send-file'

interface State {
  /** Read once, so that what is imported is what was previewed even if the file is saved again. */
  file?: { name: string; bytes: ArrayBuffer; overwrite?: boolean }
  working?: boolean
  progress?: Progress
  report?: Report
  error?: string
}

const CHANGED_MEANWHILE = 'La tienda ha cambiado desde la vista previa: revisa esta nueva antes de importar'

interface Steps {
  choose: (file: File) => Promise<void>
  setOverwrite: (overwrite: boolean) => Promise<void>
  apply: () => Promise<void>
}

export function useImport(kind: ImportKind): State & Steps {
  const [state, setState] = useState<State>({})

  async function send(file: NonNullable<State['file']>, apply?: string): Promise<void> {
    // The preview of a file stays on screen until the next answer about that file.
    const shown = file.bytes === state.file?.bytes ? { file: state.file, report: state.report } : { file }
    const waiting = { ...shown, file, working: true }
    setState(waiting)
    const result = await sendFile(kind, file.bytes, { apply, overwrite: file.overwrite }, (progress) => {
      setState({ ...waiting, progress })
    })
    if (!result.ok) setState({ ...shown, error: result.message })
    else
      setState({
        file,
        report: result.value,
        error: apply && !result.value.applied ? CHANGED_MEANWHILE : undefined,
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
    async setOverwrite(overwrite) {
      if (state.file) await send({ ...state.file, overwrite })
    },
    async apply() {
      if (state.file) await send(state.file, state.report?.fingerprint)
    },
  }
}
