// The corpus that `--corpus` selects.
import { defaultCorpusDir, readCorpus, type Corpus } from '#catalog';

export interface CorpusOptions {
  corpus?: string;
}

export function chosenCorpusDir({ corpus }: CorpusOptions): string {
  return corpus ?? defaultCorpusDir();
}

export function chosenCorpus(options: CorpusOptions): Corpus {
  return readCorpus(chosenCorpusDir(options));
}
