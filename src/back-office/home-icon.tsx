import { House } from 'lucide-react'
import type { ReactNode } from 'react'

export function HomeIcon(): ReactNode {
  return <House size={18} role="img" aria-label="Inicio" />
}
