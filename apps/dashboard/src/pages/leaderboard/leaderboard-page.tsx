// The leaderboard: one board at a time, and below it the campaigns that no board ranks.
import { Trophy } from 'lucide-react';
import { lazy, Suspense } from 'react';
import type { Leaderboard } from '#client';
import { useLeaderboard } from '@/api/campaigns';
import { Code } from '@/components/code';
import { InstancesBadge } from '@/components/labels';
import { PageHeader } from '@/components/page-header';
import { Paged } from '@/components/paging';
import { Empty, Loaded } from '@/components/states';
import { Card, CardFooter, CardHeader } from '@/components/ui/card';
import { NativeSelect } from '@/components/ui/input';
import { setParams, useParam } from '@/lib/address';
import { boardName, sizeText, type Board } from './board';
import { RankedTable, UnrankedTable } from './board-table';

const CostChart = lazy(() => import('./cost-chart'));

function BoardPicker({ boards, board }: { boards: Board[]; board: Board }) {
  return (
    <NativeSelect
      aria-label="Board"
      value={board.key}
      onChange={(event) => setParams({ board: event.target.value, page: null })}
    >
      {boards.map((each) => (
        <option key={each.key} value={each.key}>
          {boardName(each)} · {each.instances} · rules {each.rulesHash.slice(0, 7)}
        </option>
      ))}
    </NativeSelect>
  );
}

function CostCard({ rows }: Pick<Board, 'rows'>) {
  const played = rows.filter(({ kind }) => kind === 'campaign');
  const unknown = played.filter((row) => row.costPerCaseMicrodollars === null);
  const hasCosts = played.some((row) => row.costPerCaseMicrodollars);
  return (
    <Card>
      <CardHeader title="Cost against score" description="Higher and further left is better." />
      {hasCosts ? (
        <Suspense fallback={<div className="h-80" />}>
          <CostChart rows={played} />
        </Suspense>
      ) : (
        <p className="text-muted-foreground p-4">
          Nothing to draw: no campaign on this board has a known cost above zero.
        </p>
      )}
      {hasCosts && unknown.length > 0 && (
        <CardFooter className="wrap-anywhere">
          Left out, with no known cost: {unknown.map(({ name }) => name).join(', ')}.
        </CardFooter>
      )}
    </Card>
  );
}

function BoardCard({ boards, board }: { boards: Board[]; board: Board }) {
  const [row] = board.rows;
  return (
    <Card>
      <CardHeader
        title={
          <>
            <span className="mr-2">{boardName(board)}</span>
            <InstancesBadge instances={board.instances} />
          </>
        }
        description={sizeText(board.tasks, board.rows)}
      >
        {boards.length > 1 && <BoardPicker boards={boards} board={board} />}
      </CardHeader>
      <RankedTable rows={board.rows} />
      <CardFooter>
        Ranked by pass rate, then by score, on which idle is 0 and the reference 1. Bars are 95%
        intervals, clustered by {row?.clusteredBy}.
        {board.instances === 'development' &&
          ' Development instances are open to anyone, and are not holdouts.'}
        {board.track === 'remote' && ' Remote agents state their own cost.'}
      </CardFooter>
    </Card>
  );
}

function Boards({ boards, unranked }: Leaderboard) {
  const key = useParam('board');
  const board = boards.find((each) => each.key === key) ?? boards[0];
  return (
    <>
      {board ? (
        <>
          <BoardCard boards={boards} board={board} />
          <CostCard rows={board.rows} />
        </>
      ) : (
        <Card>
          <Empty icon={Trophy} title="Nothing is ranked yet">
            A campaign is ranked once it has played a whole standard suite on its standard seeds, as{' '}
            <Code>worldseq run crisis -m PROVIDER/MODEL</Code> does.
          </Empty>
        </Card>
      )}
      {unranked.length > 0 && (
        <Card>
          <CardHeader
            title="Not ranked"
            description="These played different cases, so their figures cannot be set against each other."
          />
          <Paged name="page" rows={unranked} size={20}>
            {(rows) => <UnrankedTable rows={rows} />}
          </Paged>
        </Card>
      )}
    </>
  );
}

export default function LeaderboardPage() {
  return (
    <>
      <PageHeader
        title="Leaderboard"
        description="How well each agent ran the same companies, with the same luck."
      />
      <Loaded query={useLeaderboard()} what="the leaderboard">
        {(leaderboard) => <Boards {...leaderboard} />}
      </Loaded>
    </>
  );
}
