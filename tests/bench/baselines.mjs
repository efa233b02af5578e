// Loaded into the server whose figures are the baselines. It takes away what the shop adds to its framework:
// no page is kept, Payload's generated list of valuations is not hidden, and its account page is not redirected.
globalThis[Symbol.for('berriro.pages')] = {
  changes: 0,
  pages: Object.assign(new Map(), { get: () => undefined }),
}

const unhide = setInterval(() => {
  const payload = globalThis._payload?.get('default')?.payload
  const valuations = payload?.collections.valuations
  if (!valuations) return
  const defaultColumns = ['number', 'client', 'date', 'status', 'grossCents', 'payoutCents']
  Object.assign(valuations.config.admin, { hidden: false, defaultColumns })
  payload.config.admin.routes.account = '/payload-account'
  clearInterval(unhide)
}, 20).unref()
