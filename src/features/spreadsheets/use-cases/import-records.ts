import type { PayloadRequest } from 'payload'

import { dayOf } from '@/domain/days'
import { inTransaction } from '@/platform/database/transaction'

import type { ImportKind } from '../kinds'
import { changeCount, type Progress, type Report } from '../report'
import { describePlan } from './describe-plan'
import { readFileOf } from './read-file'
import { IMPORTERS } from './registry'

export interface ImportOrder {
  kind: ImportKind
  bytes: Buffer
  now: Date
  /** Without it, only the preview. With a preview's fingerprint, only if that is still what would happen. */
  apply?: boolean | string
  /** Lets the file win over what has been changed in the shop. */
  overwrite?: boolean
  onProgress?: (progress: Progress) => void
}

/** Applies a whole file or none of it, and reports either way. Whoever calls has checked who may. */
export async function importRecords(outer: PayloadRequest, order: ImportOrder): Promise<Report> {
  const { kind, bytes, now, apply = false, overwrite = false, onProgress } = order
  const importer = IMPORTERS[kind]
  const { rows, problems, present, ignoredColumns, notes } = await readFileOf(
    kind,
    bytes,
    dayOf(now),
    onProgress,
  )

  return inTransaction(outer, async (req) => {
    if (apply) await importer.lock(req)
    const plan = await importer.plan(rows, { req, now, present, overwrite })
    const whole = { ...plan, problems: problems.concat(plan.problems), notes: notes.concat(plan.notes ?? []) }
    const report = { ...describePlan(whole, importer.columns), ignoredColumns, applied: false }
    if (report.problemCount > 0 || (apply !== true && apply !== report.fingerprint)) return report

    const progress: Progress = { stage: 'saving', done: 0, total: changeCount(report) }
    if (progress.total > 0)
      await plan.save((count) => onProgress?.({ ...progress, done: (progress.done += count) }))
    return { ...report, applied: true }
  })
}
