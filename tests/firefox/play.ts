/** The journey in Firefox: npm run test:firefox. */

import { openFirefox } from '../support/webdriver';
import { runJourney } from '../webkit/journey';

await runJourney(openFirefox, 'test-results/firefox');
