// Which notices stop an advance: those that call for a decision before more time passes.
import type { Notice } from './mechanisms.js';

export function isUrgent(notice: Notice): boolean {
  switch (notice.type) {
    case 'note':
      return notice.urgent;
    case 'person-leaving':
      return notice.reason === 'resigned';
    case 'project-changed':
      return notice.change === 'shipped';
    case 'deal-changed':
      return notice.change === 'countered' && notice.deal.direct;
    case 'account-changed':
      return notice.urgent;
    case 'certification-changed':
      return notice.change === 'failed' || notice.change === 'lapsed';
    case 'loan-changed':
      return notice.change === 'breached' || notice.change === 'withdrawn';
    case 'bank-changed':
      return notice.change === 'frozen';
    case 'finding':
    case 'bill-overdue':
    case 'company-failed':
    case 'payouts-held':
      return true;
    default:
      return false;
  }
}
