import { CONFIRM_ADDRESS_PATH, VERIFY_ADDRESS_PATH } from '@holdfast/contracts';
import type { OwnPage } from '../own-routes.tsx';

/** Open to everyone, signed in or not. */
export const PUBLIC_PAGES: readonly OwnPage[] = [
  { path: '/payment/:plan?', title: 'Plans', load: () => import('../plans/payment-page.tsx') },
  { path: '/contact', title: 'Contact Support', load: () => import('../contact/contact-page.tsx'), fullWidth: true },
  { path: '/extension', title: 'Browser Extension', load: () => import('../extension/extension-page.tsx') },
  { path: '/faq', title: 'FAQ', load: () => import('../help/faq/faq-page.tsx') },
  { path: '/documentation', title: 'Documentation', load: () => import('../help/manual/documentation-page.tsx') },
  { path: '/cookie-policy', title: 'Cookie Policy', load: () => import('../help/legal/cookie-policy-page.tsx') },
  { path: '/terms', title: 'Terms of Service', load: () => import('../help/legal/terms-page.tsx') },
  { path: '/privacy', title: 'Privacy Policy', load: () => import('../help/legal/privacy-page.tsx') },
  { path: CONFIRM_ADDRESS_PATH, title: 'Confirm Address', load: () => import('../confirm-address/confirm-page.tsx') },
  { path: VERIFY_ADDRESS_PATH, title: 'Verify Address', load: () => import('../confirm-address/verify-page.tsx') },
];
