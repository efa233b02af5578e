import { useRouter } from 'next/navigation'
import { toast } from 'sonner'

/** Goes where an action said to, in place of the page that asked, with a word on how it went. */
export function useArrive(message?: string): (destination: string) => void {
  const router = useRouter()
  return (destination) => {
    if (message) toast.success(message)
    router.replace(destination)
  }
}
