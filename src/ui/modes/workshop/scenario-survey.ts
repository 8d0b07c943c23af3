import { signal } from '@preact/signals';
import { LatestQuery } from '../../../client/latest-query';
import {
  type Contender,
  contenderOf,
  methodOf,
  type SearchMethod,
} from '../../../shared/protocol/search-method';
import type { SurveyedQuery } from '../../../shared/protocol/workshop';
import type { Workbench } from './workbench';

export interface Series {
  readonly contender: Contender;
  readonly method: SearchMethod;
  /** The answers so far, in the order of the scenario's queries. */
  readonly answers: readonly SurveyedQuery[];
}

/** Answers every query of the open scenario, by the lab's method and by its rival, a few at a time. */
export class ScenarioSurvey {
  readonly isWanted = signal(false);
  readonly series = signal<readonly Series[]>([]);
  readonly #bench: Workbench;
  readonly #slices = new LatestQuery();

  constructor(bench: Workbench) {
    this.#bench = bench;
    const { map } = bench;
    bench.watch(
      () => this.#begin(),
      this.isWanted,
      bench.tab,
      bench.method,
      bench.rival,
      map.scenario,
      map.revision,
    );
  }

  #begin(): void {
    const [method, rival] = [this.#bench.method.peek(), this.#bench.rival.peek()];
    const isOnShow = this.isWanted.peek() && this.#bench.tab.peek() === 'search';
    const methods = isOnShow ? [method, ...(rival ? [methodOf(rival, method)] : [])] : [];
    this.series.value = methods.map((each) => ({ contender: contenderOf(each), method: each, answers: [] }));
    this.#slices.cancel();
    this.#askForMore();
  }

  /** Asks for the next answers of the series that is furthest behind. */
  #askForMore(): void {
    const { map } = this.#bench;
    const behind = this.series
      .peek()
      .toSorted((a, b) => a.answers.length - b.answers.length)
      .at(0);
    if (!behind || behind.answers.length >= (map.scenario.peek()?.queries ?? 0)) return;
    map.ask(
      this.#slices,
      (workshop) => workshop.survey(behind.answers.length, behind.method),
      (more) => {
        const longer = { ...behind, answers: behind.answers.concat(more) };
        this.series.value = this.series.peek().map((series) => (series === behind ? longer : series));
        if (more.length > 0) this.#askForMore();
      },
    );
  }
}
