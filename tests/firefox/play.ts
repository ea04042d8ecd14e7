/** The journey in Firefox: npm run test:firefox. */

import { openFirefox } from '../support/webdriver';
import { runJourney } from '../support/journey';

await runJourney(openFirefox, 'test-results/firefox');
