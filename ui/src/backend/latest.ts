/**
 * Asks a question that changes faster than answers come, such as the price of a drag. One request is under
 * way at a time, and questions that are outdated before their turn are never sent.
 */
export class Latest<Question, Answer> {
  private waiting?: { question: Question };
  private isBusy = false;
  private round = 0;

  constructor(
    private readonly request: (question: Question) => Promise<Answer>,
    private readonly receive: (answer: Answer) => void,
  ) {}

  ask(question: Question): void {
    this.waiting = { question };
    if (!this.isBusy) void this.work();
  }

  /** Drops the answers that are still to come. */
  forget(): void {
    this.waiting = undefined;
    this.round++;
  }

  private async work(): Promise<void> {
    this.isBusy = true;
    try {
      while (this.waiting) {
        const { waiting, round } = this;
        this.waiting = undefined;
        const answer = await this.request(waiting.question);
        if (round === this.round) this.receive(answer);
      }
    } finally {
      this.isBusy = false;
    }
  }
}
