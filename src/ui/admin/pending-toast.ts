/** Where Payload leaves its message about a new record for its edit screen, which it expects to come next. */
const KEY = 'payload-pending-success-toast'

/** For a screen that comes instead. Left there, the message would appear on whatever is edited next. */
export function takePendingToast(): string | null {
  const message = sessionStorage.getItem(KEY)
  sessionStorage.removeItem(KEY)
  return message
}
