import { type Api, FINDINGS_PER_REPORT, HEALTH_KINDS, type HealthFinding, healthRoutes } from '@holdfast/contracts';

type Findings = Map<string, HealthFinding>;

const keyed = (findings: readonly HealthFinding[]): Findings =>
  new Map(findings.map((each) => [each.kind + each.itemId, each]));
const without = (all: Findings, others: Findings) =>
  [...all].flatMap(([key, finding]) => (others.has(key) ? [] : [finding]));
/** The server does not list stamps, so the findings about changed passwords are sent once more after each fetch. */
const newOrRestamped = (current: Findings, known: Findings) =>
  [...current].flatMap(([key, finding]) => (known.get(key)?.stamp === finding.stamp ? [] : [finding]));

/** Tells the server only how the findings have changed, so that an edit costs little in a large vault. */
export class Reporter {
  readonly #api: Api;
  #known: Findings | undefined;
  /** Findings of kinds that a later version reports, which are not this one's to clear. */
  #foreign = 0;

  constructor(api: Api) {
    this.#api = api;
  }

  /**
   * `mayBeStale` says that another device has written, and so may have reported too. A known finding that this
   * device `cannotJudge` is left as it is.
   */
  async report(
    revision: number,
    findings: readonly HealthFinding[],
    mayBeStale: boolean,
    cannotJudge: (finding: HealthFinding) => boolean,
  ): Promise<void> {
    const wasKnown = this.#known !== undefined;
    const known = this.#known ?? (await this.#fetch());
    const current = keyed([...findings, ...[...known.values()].filter(cannotJudge)]);
    const [raised, cleared] = [newOrRestamped(current, known), without(known, current)];
    if (raised.length + cleared.length === 0 && !(mayBeStale && wasKnown)) return;

    this.#known = undefined;
    let answer;
    do {
      const body = {
        revision,
        raised: raised.splice(0, FINDINGS_PER_REPORT),
        cleared: cleared.splice(0, FINDINGS_PER_REPORT),
      };
      answer = await this.#api(healthRoutes.reportFindings, { body });
    } while (answer.accepted && raised.length + cleared.length > 0);

    if (!answer.accepted) this.#known = known;
    else if (answer.total === current.size + this.#foreign) this.#known = current;
    else if (wasKnown) await this.report(revision, findings, false, cannotJudge);
  }

  async #fetch(): Promise<Findings> {
    const stored = await this.#api(healthRoutes.listFindings, {});
    this.#known = keyed(
      HEALTH_KINDS.flatMap((kind) => (stored[kind] ?? []).map((itemId) => ({ kind, itemId, stamp: 0 }))),
    );
    this.#foreign = Object.values(stored).flat().length - this.#known.size;
    return this.#known;
  }
}
