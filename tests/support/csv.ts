import { readFileSync } from 'node:fs'

/** The rows of a semicolon-separated file in tests/data, which has no quoting. */
export function readRows(name) {
  const [header, ...rows] = readFileSync(`tests/data/${name}`, 'utf8').trim().split(/\r?\n/)
  return rows.map((row) => Object.fromEntries(row.split(';').map((cell, i) => [header.split(';')[i], cell])))
}
