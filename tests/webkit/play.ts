/** The journey in WebKitGTK, which shares Safari's engine: npm run test:webkit. */

import { openWebKit } from '../support/webdriver';
import { runJourney } from '../support/journey';

await runJourney(openWebKit, 'test-results/webkit');
