// Decision review: where the company's value was won or lost. It is asked for when its tab opens.
import { Equal, Hourglass } from 'lucide-react';
import { Link } from 'wouter';
import type { EpisodeReview, ReviewedDecision, Rollout } from '#client';
import { useReview } from '@/api/episodes';
import { Disclosure } from '@/components/disclosure';
import { Paged } from '@/components/paging';
import { Bullets, Quote } from '@/components/prose';
import { Empty, Loaded } from '@/components/states';
import { toneOf } from '@/components/stats';
import { Alert } from '@/components/ui/alert';
import { Badge } from '@/components/ui/badge';
import { Card, CardHeader } from '@/components/ui/card';
import { ValueBar } from '@/components/value-bar';
import { to } from '@/lib/address';
import { counted, money, signedMoney } from '@/lib/format';
import { ReviewChart } from './review-chart';

const INSTEAD_SHOWN = 3;

function deedOf({ kind, untilDay }: ReviewedDecision): string {
  if (kind === 'commit') return 'committed';
  if (kind === 'stop') return 'stopped before the horizon';
  return `${kind === 'wait' ? 'waited' : 'several decisions,'} until day ${untilDay}`;
}

function Instead({ instead }: ReviewedDecision) {
  const items = instead.map(({ day, commitment }) => `Day ${day}: ${commitment}`);
  if (items.length === 0) return null;
  return (
    <div className="text-muted-foreground grid grid-cols-1 gap-1">
      <p className="text-xs font-medium">The reference would have done</p>
      <Bullets items={items.slice(0, INSTEAD_SHOWN)} />
      {items.length > INSTEAD_SHOWN && (
        <Disclosure summary={`${items.length - INSTEAD_SHOWN} more`}>
          <Bullets items={items.slice(INSTEAD_SHOWN)} />
        </Disclosure>
      )}
    </div>
  );
}

function Decision({
  decision,
  mostCents,
  id,
}: {
  decision: ReviewedDecision;
  mostCents: number;
  id: string;
}) {
  const {
    day,
    commitments,
    rationale,
    valueChangeCents: change,
    passesBefore,
    passesAfter,
  } = decision;
  return (
    <li className="grid grid-cols-1 gap-x-6 gap-y-2 border-t px-4 py-3 first:border-t-0 sm:grid-cols-[12rem_minmax(0,1fr)]">
      <div className="grid content-start gap-1 tabular-nums">
        <span className={`text-base font-semibold ${toneOf(change)}`}>{signedMoney(change)}</span>
        <ValueBar
          value={Math.abs(change)}
          most={mostCents}
          fill={change > 0 ? 'bg-success/80' : 'bg-destructive/70'}
        />
        <span className="text-muted-foreground text-xs">
          {money(decision.valueBeforeCents)} to {money(decision.valueAfterCents)}
        </span>
      </div>
      <div className="grid grid-cols-1 content-start gap-1.5">
        <p className="flex flex-wrap items-center gap-2">
          <Link href={to.episode(id, { day })} className="link font-medium">
            Day {day}: {deedOf(decision)}
          </Link>
          {passesBefore && !passesAfter && (
            <Badge variant="destructive">The reference could no longer pass</Badge>
          )}
          {!passesBefore && passesAfter && (
            <Badge variant="success">The reference could pass again</Badge>
          )}
        </p>
        {commitments.length > 0 && <Bullets items={commitments} />}
        {rationale && <Quote>{rationale}</Quote>}
        <Instead {...decision} />
      </div>
    </li>
  );
}

function Review({ review, rollout }: { review: EpisodeReview; rollout: Rollout }) {
  const byCost = review.decisions.toSorted(
    (one, other) => one.valueChangeCents - other.valueChangeCents,
  );
  const losses = byCost.filter(({ valueChangeCents }) => valueChangeCents < 0);
  const gains = byCost.filter(({ valueChangeCents }) => valueChangeCents > 0).toReversed();
  const passLosses = byCost.filter(
    (each) => each.valueChangeCents === 0 && each.passesBefore && !each.passesAfter,
  );
  const mostCents = Math.max(
    0,
    ...byCost.map(({ valueChangeCents }) => Math.abs(valueChangeCents)),
  );
  const lists = [
    { name: 'losses', title: 'Costliest decisions', decisions: [...losses, ...passLosses] },
    { name: 'gains', title: 'Best decisions', decisions: gains },
  ].filter(({ decisions }) => decisions.length > 0);
  if (lists.length === 0) {
    return (
      <Card>
        <Empty icon={Equal} title="No decision gained or lost any value">
          After each of its {counted(byCost.length, 'decision')}, the reference would have ended
          where it does by itself.
        </Empty>
      </Card>
    );
  }
  return (
    <>
      <Card>
        <CardHeader
          title="Company value, had the reference taken over on each day"
          description={`Of ${counted(byCost.length, 'decision')}, ${losses.length} lost value and ${gains.length} gained it, which comes to ${signedMoney(review.valueCents - review.referenceValueCents)}.`}
        />
        <ReviewChart review={review} horizonDays={rollout.about.horizonDays} />
      </Card>
      {lists.map(({ name, title, decisions }) => (
        <Card key={name}>
          <CardHeader title={title} />
          <Paged name={name} rows={decisions} size={8}>
            {(shown) => (
              <ol aria-label={title}>
                {shown.map((decision) => (
                  <Decision
                    key={decision.revision}
                    decision={decision}
                    mostCents={mostCents}
                    id={rollout.episode.id}
                  />
                ))}
              </ol>
            )}
          </Paged>
        </Card>
      ))}
    </>
  );
}

function SealedReview({ rollout }: { rollout: Rollout }) {
  return (
    <>
      <Alert>
        <strong className="font-medium">
          Every figure here is measured against the reference, on this one seed.
        </strong>{' '}
        <span className="text-muted-foreground">
          It is not the decision's worth in general: a sound bet that went badly shows as a loss.
        </span>
      </Alert>
      <Loaded
        query={useReview(rollout.episode.id)}
        what="the review"
        waiting="The reference is taking over after each decision, and playing to the end. A long task can take minutes."
      >
        {(review) => <Review review={review} rollout={rollout} />}
      </Loaded>
    </>
  );
}

export function ReviewTab({ rollout }: { rollout: Rollout }) {
  if (rollout.episode.status === 'sealed') return <SealedReview rollout={rollout} />;
  return (
    <Card>
      <Empty icon={Hourglass} title="Not sealed yet">
        A review of an open episode would give away its future.
      </Empty>
    </Card>
  );
}
