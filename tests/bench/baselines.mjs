// Loaded into the server whose figures are the baselines. It takes away what the shop adds to its framework:
// no page is kept, and Payload's generated list of valuations is not hidden.
globalThis[Symbol.for('berriro.pages')] = {
  changes: 0,
  pages: Object.assign(new Map(), { get: () => undefined }),
}

const unhide = setInterval(() => {
  const valuations = globalThis._payload?.get('default')?.payload?.collections.valuations
  if (!valuations) return
  const defaultColumns = ['number', 'client', 'date', 'status', 'grossCents', 'payoutCents']
  Object.assign(valuations.config.admin, { hidden: false, defaultColumns })
  clearInterval(unhide)
}, 20).unref()
