// Compliance: an audit's window cannot be bought shorter, and its certificate gates customers.
import { dollars, percent, type Notice, type NoticeOf } from '#protocol';
import { byId, idsOf } from '../kernel/lookup.js';
import type { Mechanism, Reading, Turn } from '../kernel/mechanism.js';
import { named, refuseUnless } from '../kernel/refusal.js';
import { section } from '../kernel/sections.js';
import { raiseBill } from './books/bills.js';
import { setFactors, type Factor } from './market.js';
import { hasShipped } from './projects/state.js';

declare module '../kernel/mechanism.js' {
  interface Slices {
    compliance: {
      all: {
        id: string;
        untilDay: number | null;
        audit: { observedUntilDay: number; endsDay: number } | null;
      }[];
    };
  }
}

export function isCertified({ state }: Reading, certification: string): boolean {
  return byId(state.compliance.all, certification).untilDay !== null;
}

function gateSegments(turn: Turn): void {
  const factors: Factor[] = [];
  for (const { id, segments } of section(turn.spec, 'compliance').certifications) {
    if (isCertified(turn, id)) continue;
    for (const segment of segments)
      factors.push(['demand', 0, segment], ['conversion', 0, segment]);
  }
  setFactors(turn, 'compliance', factors);
}

function review(turn: Turn): void {
  const { day, service, compliance: slice } = turn.state;
  for (const { id: subject, untilDay, audit } of slice.all) {
    const { minQualityPpm, validDays } = byId(
      section(turn.spec, 'compliance').certifications,
      subject,
    );
    if (untilDay !== null && untilDay < day) turn.emit({ type: 'certification-lapsed', subject });
    if (audit && day <= audit.observedUntilDay && service.qualityPpm < minQualityPpm) {
      turn.emit({ type: 'audit-failed', subject });
    } else if (audit?.endsDay === day) {
      turn.emit({ type: 'certification-granted', subject, untilDay: day + validDays });
    }
  }
  gateSegments(turn);
}

function reported(change: NoticeOf<'compliance'>['change']) {
  return ({ day, subject }: { day: number; subject: string }, { state }: Reading): Notice => {
    const { untilDay, audit } = byId(state.compliance.all, subject);
    const standing = { heldUntilDay: untilDay, auditEndsDay: audit?.endsDay ?? null };
    return { type: 'certification-changed', day, change, certification: subject, ...standing };
  };
}

export const compliance: Mechanism<'compliance'> = {
  initial: () => ({ all: [] }),
  open(turn) {
    const { certifications, opening } = section(turn.spec, 'compliance');
    for (const { id: subject } of certifications) {
      const held = opening.held.find(({ certification }) => certification === subject);
      turn.emit({
        type: 'certification-listed',
        subject,
        ...(held && { untilDay: held.untilDay }),
      });
    }
    gateSegments(turn);
  },
  decide: {
    'start-audit'(turn, { certification: subject }) {
      const terms = named(
        section(turn.spec, 'compliance').certifications,
        subject,
        'certification',
      );
      const isReady = !terms.requires || hasShipped(turn, terms.requires);
      refuseUnless(isReady, 'certification', `Ship the project "${terms.requires ?? ''}" first.`);
      const { audit } = byId(turn.state.compliance.all, subject);
      refuseUnless(audit === null, 'certification', 'Its audit is already under way.');
      const observedUntilDay = turn.state.day + terms.observationDays;
      turn.emit({
        type: 'audit-started',
        subject,
        observedUntilDay,
        endsDay: observedUntilDay + terms.reportDays,
      });
      raiseBill(turn, {
        kind: 'one-off',
        about: subject,
        amountCents: terms.feeCents,
        dueInDays: 1,
      });
    },
  },
  intervene: {
    revoke(turn, { certification }, occasion) {
      const subject = occasion.named(certification);
      if (!isCertified(turn, subject)) return;
      turn.emit({ type: 'certification-lapsed', subject, cause: occasion.cause });
    },
  },
  advance: { events: review },
  evolve: {
    'certification-listed'({ all }, { subject, untilDay }) {
      all.push({ id: subject, untilDay: untilDay ?? null, audit: null });
    },
    'audit-started'({ all }, { subject, observedUntilDay, endsDay }) {
      byId(all, subject).audit = { observedUntilDay, endsDay };
    },
    'audit-failed'({ all }, { subject }) {
      byId(all, subject).audit = null;
    },
    'certification-granted'({ all }, { subject, untilDay }) {
      Object.assign(byId(all, subject), { untilDay, audit: null });
    },
    'certification-lapsed'({ all }, { subject }) {
      byId(all, subject).untilDay = null;
    },
  },
  publish: {
    'certification-listed': reported('listed'),
    'audit-started': reported('started'),
    'audit-failed': reported('failed'),
    'certification-granted': reported('granted'),
    'certification-lapsed': reported('lapsed'),
  },
  brief(spec) {
    const { certifications } = section(spec, 'compliance');
    return {
      company: {
        certifications: certifications.map((item) => ({
          id: item.id,
          about: item.description,
          ...(item.requires && { requiresProject: item.requires }),
          ...(item.segments.length > 0 && { neededBySegments: item.segments }),
          terms: `${dollars(item.feeCents)}; ${item.observationDays} days observed, in which quality under ${percent(item.minQualityPpm)} fails it, then ${item.reportDays} to report; valid for ${item.validDays}.`,
        })),
      },
      levers: {
        'start-audit': {
          terms:
            'Earns or renews a certification; the fee is due the next day. Without it, customers who need it cannot start, renew or pay.',
          allowed: { certification: idsOf(certifications) },
          example: { type: 'start-audit', certification: certifications[0]?.id ?? '' },
        },
      },
    };
  },
};
