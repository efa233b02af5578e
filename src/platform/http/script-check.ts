/** On `window`, once the page's scripts have started. */
export const STARTED = 'berriroStarted'

/**
 * Inline in every page of the site, and written for any browser. If the scripts have not started a second after the
 * page has loaded, because one is missing or too new for the browser, it shows what `<noscript>` would have.
 */
export const SCRIPT_CHECK = `addEventListener('load', function () {
  setTimeout(function () {
    if (!window.${STARTED}) [].forEach.call(document.querySelectorAll('noscript'), function (held) {
      held.insertAdjacentHTML('afterend', held.textContent)
    })
  }, 1000)
})`
