import { useFormModified, useTranslation } from '@payloadcms/ui'
import { useEffect } from 'react'

/** Payload asks before a link or a reload leaves unsaved changes, but not before the browser's Back does. */
export function useBackGuard(): void {
  const modified = useFormModified()
  const question = useTranslation().t('general:changesNotSaved')

  useEffect(() => {
    if (!modified || !('navigation' in window)) return
    function ask(event: NavigateEvent): void {
      if (event.navigationType === 'traverse' && event.cancelable && !confirm(question))
        event.preventDefault()
    }
    navigation.addEventListener('navigate', ask)
    return () => {
      navigation.removeEventListener('navigate', ask)
    }
  }, [modified, question])
}
