// `npm run book`: writes the books and the survey's summary. Run it whenever the survey changes.
import { encodeBook } from '../../lib/book/book-file';
import { DIFFICULTIES } from '../../lib/book/grades';
import type { Summary } from '../../lib/book/winnability';
import { VARIANTS } from '../../lib/engine/games';
import { readFindings, summaryOf } from '../survey/findings';
import { bookFileOf, compileBook } from './files';
import { writeJson } from '../script';

const summary: Record<string, Summary> = {};

for (const variant of VARIANTS) {
  const book = compileBook(variant);
  await writeJson(bookFileOf(variant), encodeBook(book));
  summary[variant.key] = summaryOf(readFindings(variant));
  const counts = DIFFICULTIES.map(
    (difficulty) => `${book.grades.filter((grade) => grade === difficulty).length} ${difficulty}`,
  );
  console.log(`${variant.key}: ${counts.join(', ')}, of ${book.grades.length}`);
}

await writeJson(new URL('../../lib/book/summary.json', import.meta.url), summary);
