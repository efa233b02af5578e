'use client'

export { BrokenNotice as default } from '@/features/website/site/notices'
