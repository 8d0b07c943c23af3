import { signal } from '@preact/signals';

export interface Notice {
  readonly text: string;
  /** `info` disappears after a few seconds. The others stay until they are dismissed or withdrawn. */
  readonly level: 'info' | 'warning' | 'error';
  /** A notice replaces any other on the same topic. */
  readonly topic?: string;
  /** It is withdrawn when the open mode closes. */
  readonly ofMode?: true;
  readonly buttons?: readonly { readonly label: string; readonly press: () => void }[];
}

export const RELOAD: Notice['buttons'] = [{ label: 'Reload', press: () => location.reload() }];

const INFO_MS = 7000;

/** Messages to the player, shown over every mode. */
export class Notices {
  readonly shown = signal<readonly Notice[]>([]);

  show(notice: Notice): void {
    const topicOf = ({ topic, text }: Notice): string => topic ?? text;
    this.shown.value = [...this.shown.peek().filter((other) => topicOf(other) !== topicOf(notice)), notice];
    if (notice.level === 'info') setTimeout(() => this.dismiss(notice), INFO_MS);
  }

  /** Shows a warning for each topic, until the open mode closes. */
  warn(texts: Readonly<Record<string, string>>): void {
    for (const [topic, text] of Object.entries(texts))
      this.show({ level: 'warning', topic, ofMode: true, text });
  }

  dismiss(notice: Notice): void {
    this.shown.value = this.shown.peek().filter((other) => other !== notice);
  }

  modeClosed(): void {
    this.shown.value = this.shown.peek().filter((notice) => !notice.ofMode);
  }

  withdraw(topic: string): void {
    this.shown.value = this.shown.peek().filter((notice) => notice.topic !== topic);
  }
}
