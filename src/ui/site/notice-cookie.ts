/** Holds a few words from an action for the page that it redirects to. */
export const NOTICE_COOKIE = 'berriro-notice'
