'use client'

export { ErrorNotice as default } from '@/features/website/site/error-notice'
