export const missed = []

/** Prints a Markdown table. Each row is a name, its cells, and whether its target holds. */
export function report(title, columns, rows) {
  const line = (cells) => `| ${cells.join(' | ')} |`
  const head = [title, ...columns, 'Holds']
  console.log(`\n${line(head)}\n${line(head.map(() => '---'))}`)
  for (const row of rows) {
    if (!row.at(-1)) missed.push(`${title}: ${row[0]}`)
    console.log(line([...row.slice(0, -1), row.at(-1) ? 'yes' : 'NO']))
  }
}

/** The row of a time that may be at most so many times another. */
export function atMost(factor, name, ours, other) {
  return [name, ms(other), ms(ours), `${times(ours / other)}, at most ${factor} ×`, ours <= factor * other]
}

export function percentile(values, share) {
  return values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) * share)]
}

export const median = (values) => percentile(values, 0.5)

export const ms = (value) => `${value.toFixed(0)} ms`

export const times = (value) => `${value.toFixed(2)} ×`

export async function timed(work) {
  const start = performance.now()
  await work()
  return performance.now() - start
}

/** The median time of each, taken by turns so that whatever else the machine does falls on all alike. */
export async function byTurns(works, { warmUp = 10, rounds = 21 } = {}) {
  const taken = works.map(() => [])
  for (let round = -warmUp; round < rounds; round += 1) {
    for (const [nth, work] of works.entries()) {
      const took = await timed(work)
      if (round >= 0) taken[nth].push(took)
    }
  }
  return taken.map(median)
}
