'use client'

export { BrokenNotice as default } from '@/features/site/components/notices'
