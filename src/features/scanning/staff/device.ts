// What this device remembers of its scans: the requests still to send, and the day's readings with their answers.
import { type Day, dayOf } from '@/domain/days'
import { type PendingQueue, pendingQueue } from '@/ui/admin/pending-queue'
import { type DeviceStore, deviceStore } from '@/ui/device-store'

import type { ScanAnswer } from '../answer'
import type { TypedScan } from './api'

export interface Waiting {
  key: string
  request: TypedScan
}

/** One scan, as it was last asked for. It has no answer while that request waits. */
export interface Reading {
  request: TypedScan
  answer?: ScanAnswer
  answeredOn?: Day
}

export interface Device {
  queue: PendingQueue<Waiting>
  /** Newest first. */
  readings: DeviceStore<Reading[]>
}

function deviceFor(shop: string): Device {
  return { queue: pendingQueue(`${shop}:scans`), readings: deviceStore(`${shop}:readings`) }
}

/** The demo may be served from the shop's own address, and its tags have the same numbers. */
export const DEVICES = { shop: deviceFor('shop'), demo: deviceFor('demo') }
export type Where = keyof typeof DEVICES

const MOST_READINGS = 200

/** A sale that waits for a yes must not be forgotten. Most of a rail is too new to mark down, and needs no answer. */
export function needsAnswer({ request, answer }: Reading): boolean {
  return request.mode === 'vender' && answer?.verdict === 'asks'
}

export function isOpen(reading: Reading): boolean {
  return !reading.answer || needsAnswer(reading)
}

/** Every write also drops what is settled and old, because an answer may name whom a garment was held for. */
export function rewriteReadings({ readings }: Device, edit: (all: Reading[]) => Reading[]): void {
  const today = dayOf(new Date())
  const kept = edit(readings.read() ?? []).filter(
    (each, nth) => isOpen(each) || (each.answeredOn === today && nth < MOST_READINGS),
  )
  readings.write(kept.length > 0 ? kept : null)
}

export function ask(device: Device, request: TypedScan): void {
  const isIt = (reading: Reading): boolean => reading.request.scan === request.scan
  device.queue.add({ key: `${request.scan}-${String(request.turn)}`, request })
  rewriteReadings(device, (all) =>
    all.some(isIt) ? all.map((each) => (isIt(each) ? { request } : each)) : [{ request }, ...all],
  )
}

/** The answer to a turn that has been followed by another is not shown. */
export function noteAnswer(device: Device, { scan, turn }: TypedScan, answer: ScanAnswer): void {
  rewriteReadings(device, (all) =>
    all.map((each) =>
      each.request.scan === scan && each.request.turn === turn
        ? { ...each, answer, answeredOn: dayOf(new Date()) }
        : each,
    ),
  )
}
