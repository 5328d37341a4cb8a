// The five tools over one instance, with no storage. A write is prepared first and applied after,
// so that a journalled episode can store it in between.
import { Engine, type EngineOptions, type State } from '#engine';
import {
  parseCall,
  type Call,
  type Message,
  type Observation,
  type ToolOutput,
  type ToolResult,
} from '#protocol';
import type { Command, Ending, Seed, Spec, Step } from '#records';
import { describeNotices, newestWithin, PlayerViews } from '#views';
import { briefingOf, defaultTurnLimit } from './briefing.js';
import { attempt, closedFor, imposedEnding, mayFollow, type Attempt } from './lifecycle.js';

const HAPPENED_BYTES = 6000;

export interface PlayOptions extends EngineOptions {
  /** Stated in the briefing. Counting turns is the host's job. */
  turnLimit?: number;
}

export class Play {
  readonly steps: Step[] = [];
  private readonly engine: Engine;
  private readonly views: PlayerViews;
  private state: State;

  constructor(
    private readonly spec: Spec,
    seed: Seed,
    private readonly options: PlayOptions = {},
  ) {
    this.engine = new Engine(spec, seed, options);
    this.views = new PlayerViews({ horizonDays: spec.horizonDays, ...spec.assessment });
    this.state = this.engine.initial();
  }

  /** Takes up an episode from its recorded steps, by folding their facts. */
  resume(steps: readonly Step[]): void {
    const state = this.engine.fold(steps.flatMap(({ facts }) => facts));
    for (const step of steps) this.apply({ state, step });
  }

  /** The last day of play, which the run-off does not move. */
  get day(): number {
    return Math.min(this.state.day, this.spec.horizonDays);
  }

  get closedFor(): Ending | null {
    return closedFor(this.steps.at(-1));
  }

  get isOver(): boolean {
    return (this.closedFor ?? imposedEnding(this.engine, this.state, this.steps.at(-1))) !== null;
  }

  /** Answers a call, or gives the command that it asks for. */
  read(tool: string, input: unknown, closing = false): ToolResult | Command {
    const parsed = parseCall(tool, input);
    if (!parsed.ok) return parsed;
    const status = closing || this.isOver ? 'closed' : 'open';
    const call = parsed.output;
    if (call.tool !== 'commit' && call.tool !== 'advance') return this.look(call, status);
    if (status === 'closed') {
      const message = 'The episode is over. You can still observe and query.';
      return { ok: false, error: { code: 'closed', message } };
    }
    if (call.tool === 'advance') return { type: 'advance', ...call.input };
    const { preview, ...rest } = call.input;
    const command = { type: 'commit', ...rest } as const;
    if (!preview) return command;
    const { outcome, notices } = this.prepare(command).step;
    if (!outcome.ok) return outcome;
    return {
      ok: true,
      output: { day: this.day, status, preview, effects: describeNotices(notices) },
    };
  }

  prepare(command: Command): Attempt {
    if (!mayFollow(this.engine, this.state, this.steps.at(-1), command)) {
      throw new Error(`The command ${JSON.stringify(command)} cannot come at this point.`);
    }
    return attempt(this.engine, this.state, command);
  }

  /** The world's own ending, where it has imposed one, wins over the caller's reason. */
  prepareClose(reason: Ending): Attempt {
    const imposed = imposedEnding(this.engine, this.state, this.steps.at(-1));
    return this.prepare({ type: 'close', reason: imposed ?? reason });
  }

  /** Gives what the step tells the player. */
  apply({ state, step }: Attempt): Message[] {
    const { command, outcome } = step;
    const before = this.steps.at(-1)?.day ?? 0;
    if (command.type === 'commit' || command.type === 'advance') {
      const commitments = command.type === 'commit' ? command.commitments : [];
      this.views.remember(before, commitments, outcome.ok, command.rationale);
    }
    this.state = state;
    this.steps.push(step);
    return this.views.tell(step.notices);
  }

  /** Applies a commit or an advance, and answers the call that asked for it. */
  answer(prepared: Attempt): ToolResult<ToolOutput<'commit' | 'advance'>> {
    const messages = this.apply(prepared);
    const { outcome, day } = prepared.step;
    if (!outcome.ok) return outcome;
    const status = this.isOver ? 'closed' : 'open';
    if (!outcome.stoppedBy) {
      const effects = messages.map(({ text }) => text);
      return { ok: true, output: { day, status, preview: false, effects } };
    }
    const happened = newestWithin(messages, HAPPENED_BYTES);
    const omitted = messages.length - happened.length;
    // The notices are in `happened` already.
    const observation = { ...this.views.observe(status), notices: [] };
    const { stoppedBy } = outcome;
    return { ok: true, output: { day, status, stoppedBy, happened, omitted, observation } };
  }

  private look(
    call: Exclude<Call, { tool: 'commit' | 'advance' }>,
    status: Observation['status'],
  ): ToolResult {
    const envelope = { day: this.day, status };
    if (call.tool === 'observe') return { ok: true, output: this.views.observe(status) };
    if (call.tool === 'briefing') {
      const turnLimit = this.options.turnLimit ?? defaultTurnLimit(this.spec);
      return { ok: true, output: { ...envelope, ...briefingOf(this.spec, turnLimit) } };
    }
    const page = this.views.query(call.input);
    return page.ok ? { ok: true, output: { ...envelope, ...page.output } } : page;
  }
}
